"""What a tournament's buttons carry."""

from enum import StrEnum
from typing import NamedTuple

from core.tournament.tournament import Setting
from tgbot.chat.buttons import InTournament


class Panel(StrEnum):
    """The organiser's controls. They open in the group's message, above its usual buttons."""

    CLOSED = "closed"
    OPEN = "open"
    # These two ask the organiser to confirm.
    REMOVE = "remove"
    CANCEL = "cancel"


class Controls(NamedTuple):
    panel: Panel = Panel.CLOSED
    # The pair to remove, for `Panel.REMOVE`.
    pair: int = 0


class Join(InTournament, code="t.join"): ...


class JoinWith(InTournament, code="t.with"):
    partner: int


class Withdraw(InTournament, code="t.out"): ...


class AskToQuit(InTournament, code="t.ask"):
    is_asked: bool


class Quit(InTournament, code="t.quit"): ...


class Start(InTournament, code="t.start"): ...


class Choose(InTournament, code="t.set"):
    setting: Setting
    value: int


class Show(InTournament, code="t.show"):
    panel: Panel
    pair: int = 0


class Pause(InTournament, code="t.pause"):
    is_on: bool


class RemovePair(InTournament, code="t.remove"):
    pair: int


class Cancel(InTournament, code="t.cancel"): ...
