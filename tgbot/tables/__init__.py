"""Running games: commands in, changes out. It knows no chat, message, screen or socket."""
