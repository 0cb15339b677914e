"""Why a table says no."""

import logging

from core.kinds import Holding
from core.refusals import Refused
from storage.errors import Unavailable
from tgbot.locales import Argument

log = logging.getLogger(__name__)


class Declined(Exception):
    """A refusal that is not the game's own. It carries the catalogue key that explains it."""

    def __init__(self, key: str, **arguments: Argument) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments


class TooManySeats(Declined):
    def __init__(self, holding: Holding) -> None:
        is_slow = holding is Holding.SLOW
        super().__init__(
            "seated-slow-elsewhere" if is_slow else "seated-elsewhere", limit=holding.limit
        )


def explained(error: Exception, *outages: type[Exception]) -> Declined:
    """What to tell the person whose request raised that error. A surprise is also logged."""
    if isinstance(error, Declined):
        return error
    if isinstance(error, Refused):
        return Declined(f"refused-{error.reason.value}", **error.figures)
    if isinstance(error, (Unavailable, *outages)):
        log.warning("Asked someone to try again: %s", error)
    else:
        log.error("A handler failed", exc_info=error)
    return Declined("try-again")
