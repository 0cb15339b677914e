"""Each socket is an open file, and most hosts start a process with room for only 1,024."""

import sys

MOST_SOCKETS = 10_000
# For the database, Telegram and plain requests, which a crowd of pages must not shut out.
OTHER_FILES = 512


def room_for_sockets() -> int:
    """Raises this process's own limit, as far as it may."""
    if sys.platform == "win32":
        return MOST_SOCKETS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_SOCKETS + OTHER_FILES
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return max(allowed - OTHER_FILES, allowed // 2)
