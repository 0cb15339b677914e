"""Quick matches in the chats."""
