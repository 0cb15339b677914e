"""Listens to the tables, and keeps each hand and each group's message current."""
