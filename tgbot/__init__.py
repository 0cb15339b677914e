"""The Telegram bot and the `maumau` command."""
