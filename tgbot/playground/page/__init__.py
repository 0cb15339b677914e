"""The playground's web server. It shows the stand-in's chats, and knows nothing of the game."""
