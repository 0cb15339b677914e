"""Tournaments in the chats."""
