"""Tournaments in the database. Each function runs in the caller's transaction."""
