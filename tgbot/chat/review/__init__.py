"""A review in the private chat: a picture of the match, then the moments that mattered."""
