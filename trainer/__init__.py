"""Trains the `master` by self-play. Run `python -m trainer`; it needs the `train` extra."""
