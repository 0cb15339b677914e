"""How storage fails."""


class Unavailable(Exception):
    """The database is locked or down, and nothing was written. Try again."""


class Unusable(Exception):
    """The database cannot be used as it is set up; trying again will not help."""


class Outdated(Exception):
    """The stored table is not the version that this change was made from."""
