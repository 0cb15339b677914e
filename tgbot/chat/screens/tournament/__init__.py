"""A tournament's screens: the group's one message, its pictures, and each player's news."""
