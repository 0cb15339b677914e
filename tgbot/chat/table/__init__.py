"""A table in the chats: its lobby, hands, shared message and results."""
