"""The subcommands of `maumau` that need no Telegram."""
