"""`maumau --version`."""

from importlib import metadata


def version() -> str:
    return f"maumau {metadata.version('maumau')}"
