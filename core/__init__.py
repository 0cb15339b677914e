"""The game itself. It knows nothing of Telegram, the database or the clock."""
