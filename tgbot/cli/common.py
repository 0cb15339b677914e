"""What several subcommands need: the version, and the fastest event loop that this system has."""

import sys
from importlib import metadata

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

__all__ = ["run_loop", "version"]


def version() -> str:
    return f"maumau {metadata.version('maumau')}"
