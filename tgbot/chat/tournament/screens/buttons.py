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
    # Each of these offers the values of one setting.
    ROUNDS = Setting.ROUNDS
    TARGET = Setting.TARGET
    MINUTES = Setting.MINUTES
    COMPUTERS = Setting.COMPUTERS

    @property
    def setting(self) -> Setting | None:
        return next((one for one in Setting if one.value == self.value), None)


class Controls(NamedTuple):
    panel: Panel = Panel.CLOSED
    # The pair to remove or, for `Panel.OPEN`, the page of pairs, from 0.
    number: int = 0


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
    number: int = 0


class Pause(InTournament, code="t.pause"):
    is_on: bool


class RemovePair(InTournament, code="t.remove"):
    pair: int


class Cancel(InTournament, code="t.cancel"): ...
