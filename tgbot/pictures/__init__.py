"""The game's pictures: pure functions from cards and a theme to JPEG bytes."""
