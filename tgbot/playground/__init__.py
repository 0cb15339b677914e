"""A stand-in for Telegram, and a browser page that shows its chats."""
