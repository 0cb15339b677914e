"""What several subcommands need, such as the fastest event loop that this system has."""

import os
import sys
from importlib import metadata

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

__all__ = ["keep_numpy_to_one_thread", "run_loop", "version"]


def keep_numpy_to_one_thread() -> None:
    """Call this before numpy loads. On so small a network, more threads only take others' cores."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def version() -> str:
    return f"maumau {metadata.version('maumau')}"
