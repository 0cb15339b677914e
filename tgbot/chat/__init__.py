"""The game as Telegram's chats show it."""
