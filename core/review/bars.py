"""A chart in a line of text, for a caption or a terminal."""

from collections.abc import Iterable

_BARS = "▁▂▃▄▅▆▇█"


def bars(shares: Iterable[float]) -> str:
    """One for each value from 0 to 1."""
    return "".join(_BARS[max(0, round(share * (len(_BARS) - 1)))] for share in shares)
