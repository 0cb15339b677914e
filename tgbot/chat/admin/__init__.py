"""The pages and commands that only the bot's owners have."""
