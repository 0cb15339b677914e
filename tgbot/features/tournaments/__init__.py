"""Running tournaments: the sign-up, each round's tables, and the results that they report."""
