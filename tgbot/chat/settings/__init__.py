"""A chat's options for its tables."""
