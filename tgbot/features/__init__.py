"""What stands on the tables. Like them, it knows no chat, message, screen or socket."""
