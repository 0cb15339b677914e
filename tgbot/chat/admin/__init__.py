"""The bot's owners' own pages."""
