"""The playground's web server. It shows the stand-in's chats, and knows nothing of the game."""

from tgbot.playground.page.server import serving_page

__all__ = ["serving_page"]
