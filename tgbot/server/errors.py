"""The one error that ends the program."""


class StartupError(Exception):
    """A command cannot do its work. Its message is all that is printed: no traceback."""
