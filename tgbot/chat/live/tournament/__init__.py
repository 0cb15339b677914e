"""Keeps each tournament's messages current."""
