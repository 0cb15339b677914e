"""Variables that look like settings but are none, and so would be ignored without a word."""

import os
from difflib import get_close_matches

from tgbot.server.env_file import read_env_file
from tgbot.server.settings import Settings

PREFIX = "MAUMAU_"


def misspelt_settings() -> list[str]:
    """A warning for each. It holds no value, which could be a secret."""
    known = [field.alias for field in Settings.model_fields.values() if field.alias]
    return [
        f"{name} is not a setting, and is ignored. The nearest is {_nearest(name, known)}."
        for name in sorted({*os.environ, *read_env_file()}.difference(known))
        if name.upper() in known or name.upper().startswith(PREFIX)
    ]


def _nearest(name: str, known: list[str]) -> str:
    # With the prefix left on, it would outweigh the rest: MAUMAU_PORT means PORT.
    by_stem = {one.removeprefix(PREFIX): one for one in known}
    (stem,) = get_close_matches(name.upper().removeprefix(PREFIX), by_stem, n=1, cutoff=0)
    return by_stem[stem]
