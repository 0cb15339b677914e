"""What buttons and start links carry.

They stay in people's chats for good, so a released form never changes its meaning. Each says
what state it wants, never "toggle", so that a tap which arrives twice counts once.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, ClassVar, dataclass_transform

from core.actions import Act, Action, Play, notation, parse_action
from storage.progress.boards import Board
from tgbot.features.invitations import LINK_PREFIX

PRESSES: dict[str, type["Press"]] = {}


@dataclass_transform()
@dataclass
class Press:
    """A button's data: its code, then its fields, with colons between."""

    code: ClassVar[str]

    def __init_subclass__(cls, code: str | None = None) -> None:
        dataclass(cls)
        if code:
            cls.code, PRESSES[code] = code, cls

    @property
    def data(self) -> str:
        return ":".join((self.code, *map(spelled, vars(self).values())))


class AtTable(Press):
    table: str


class InTournament(Press):
    tournament: str


class Move(AtTable, code="m"):
    step: int
    action: Action


class Ultima(AtTable, code="u"): ...


class Back(AtTable, code="back"): ...


class Join(AtTable, code="join"): ...


class Start(AtTable, code="start"): ...


class Stand(AtTable, code="stand"): ...


class Side(AtTable, code="side"):
    team: int


class Mode(AtTable, code="each"):
    individual: bool


class Computers(AtTable, code="bots"):
    count: int


class Leave(AtTable, code="leave"):
    person: int


class End(AtTable, code="end"):
    round: int


class Kick(AtTable, code="kick"):
    person: int


class Unvote(AtTable, code="unvote"):
    # Whom the vote was to remove; 0 for a vote to end the table.
    person: int


class Withdraw(AtTable, code="withdraw"):
    person: int


class Dismiss(AtTable, code="dismiss"):
    # Who was asked; 0 for an anonymous admin.
    person: int


class Spacer(AtTable, code="above"): ...


class Rematch(Press, code="again"):
    match: str


class PlayNow(Press, code="play"): ...


class Rules(Press, code="rules"): ...


class Set(Press, code="set"):
    option: str
    value: str


class Ranking(Press, code="rank"):
    board: Board
    everywhere: bool
    page: int


class Hide(Press, code="hide"):
    board: Board
    hidden: bool


class Buy(Press, code="buy"):
    person: int
    item: str


class Wear(Press, code="wear"):
    person: int
    item: str
    on: bool


class Forget(Press, code="forget"):
    person: int
    asked_at: int


class Cancel(Press, code="cancel"):
    person: int


class OwnRanking(Ranking, code="myrank"):
    person: int


class PlainName(Press, code="plain"):
    person: int


class StopNotifying(Press, code="hush"):
    person: int
    group: int


class TopicWish(StrEnum):
    ALL = "all"
    HERE = "here"
    NOT_HERE = "not"


class Topics(Press, code="topics"):
    wish: TopicWish


class SettingsPage(Press, code="page"):
    name: str


class PlayHere(Press, code="here"): ...


class Complaint(StrEnum):
    NAME = "name"
    CONDUCT = "conduct"


class ReportWhom(Press, code="whom"):
    ticket: str


class Report(Press, code="report"):
    ticket: str
    complaint: Complaint


class NoReport(Press, code="noreport"): ...


class Invite(StrEnum):
    """The first field of a start link's payload."""

    JOIN = "join"  # table
    NOTIFY = "notify"  # group
    GUEST = LINK_PREFIX  # table and secret
    TOURNAMENT = "cup"  # tournament, and perhaps a partner

    def link(self, bot: str, subject: object) -> str:
        return f"{chat_link(bot)}?start={self}_{subject}"

    def subject_in(self, text: str) -> str | None:
        """If that is what following such a link sends. A secret after it is left out."""
        found = re.fullmatch(rf"/start\s+{self}_([^_\s]+)\S*\s*", text, re.IGNORECASE)
        return found[1] if found else None


def spelled(value: object) -> str:
    if isinstance(value, Play | Act):
        return notation(value)
    return str(int(value) if isinstance(value, bool) else value)


_READERS: dict[object, Callable[[str], Any]] = {
    Action: parse_action,
    bool: lambda text: bool(("0", "1").index(text)),
}


def read(data: str) -> Press:
    """The inverse of `Press.data`. Raises ValueError."""
    code, *texts = data.split(":")
    if not (data.isascii() and data.isprintable() and code in PRESSES):
        raise ValueError(data)
    types: list[Any] = [field.type for field in fields(PRESSES[code])]
    pairs = zip(types, texts, strict=True)
    return PRESSES[code](*(_READERS.get(kind, kind)(text) for kind, text in pairs))


def chat_link(bot: str) -> str:
    return f"https://t.me/{bot}"
