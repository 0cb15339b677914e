"""What buttons and start links carry: a table's, and those that several features show.

They stay in people's chats for good, so a released form never changes its meaning. Each says what
state it wants, never "toggle", so that a tap which arrives twice counts once.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, ClassVar, Self, dataclass_transform

from core.actions import Act, Action, Play, notation, parse_action
from tgbot.chat.screen import Button, Row, Screen, rows_of
from tgbot.features.invitations import LINK_PREFIX
from tgbot.locales import Say

# In place of an invitation's ticket, this opens a table of one's own.
OWN_TABLE = "new"
# The payload of a start link that opens the lesson.
LEARN = "learn"


@dataclass_transform()
@dataclass
class Press:
    """A button's data: its code, then its fields, with colons between."""

    code: ClassVar[str]

    def __init_subclass__(cls, code: str | None = None) -> None:
        dataclass(cls)
        if code:
            cls.code = code

    @classmethod
    def read(cls, data: str) -> Self | None:
        """The inverse of `data`. None if that is not one of these."""
        code, *texts = data.split(":")
        types: list[Any] = [field.type for field in fields(cls)]
        if code == cls.code and data.isascii() and data.isprintable():
            with suppress(ValueError):
                pairs = zip(types, texts, strict=True)
                return cls(*(_READERS.get(kind, kind)(text) for kind, text in pairs))
        return None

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


class SitInstead(AtTable, code="instead"):
    # The lobby whose seat they give up for it.
    lobby: str
    person: int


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


class AskHint(AtTable, code="hint"):
    step: int


class InviteGuest(AtTable, code="guest"): ...


class Partner(AtTable, code="partner"):
    # 0 for a computer.
    person: int


class FindRivals(AtTable, code="rivals"): ...


class KickWhom(AtTable, code="kickwhom"): ...


class Rematch(Press, code="again"):
    match: str


class OpenReview(Press, code="review"):
    match: str


class ReplayFile(Press, code="file"):
    match: str


class PlayNow(Press, code="play"): ...


class Rules(Press, code="rules"): ...


class PlayHere(Press, code="here"): ...


class InviteFriends(Press, code="invite"): ...


class QuickMatch(Press, code="quick"): ...


class ReportPlayers(Press, code="flag"):
    match: str


class Learn(Press, code="learn"):
    """Opens the lesson, in a new message."""


class Shortcut(StrEnum):
    """The commands that a button can stand for."""

    CHALLENGES = "challenges"
    RANKING = "ranking"
    SHOP = "shop"
    HISTORY = "history"
    EXPORT = "export"
    FORGET = "forget"
    REPORT = "report"


class Run(Press, code="do"):
    """Does what typing that command does."""

    command: Shortcut


class SetReminder(Press, code="remind"):
    is_on: bool
    # False for the button on a reminder itself.
    is_under_challenges: bool


def spelled(value: object) -> str:
    if isinstance(value, Play | Act):
        return notation(value)
    return str(int(value) if isinstance(value, bool) else value)


_READERS: dict[object, Callable[[str], Any]] = {
    Action: parse_action,
    bool: lambda text: bool(("0", "1").index(text)),
}


class Invite(StrEnum):
    """The first field of a start link's payload."""

    JOIN = "join"  # table
    NOTIFY = "notify"  # group
    GUEST = LINK_PREFIX  # table and secret
    TOURNAMENT = "cup"  # tournament, and perhaps a partner
    REVIEW = "review"  # match

    def link(self, bot: str, subject: object) -> str:
        return f"{chat_link(bot)}?start={self}_{subject}"

    def subject_in(self, text: str) -> str | None:
        """The subject, if the text is such a link's /start. Any secret after it is left out."""
        found = re.fullmatch(rf"/start\s+{self}_([^_\s]+)\S*\s*", text, re.IGNORECASE)
        return found[1] if found else None


def chat_link(bot: str) -> str:
    return f"https://t.me/{bot}"


def invite_button(say: Say, bot: str | None = None) -> Button:
    """In a group, give the bot's name: the button then leads to the private chat."""
    label = say.plain("button-invite-friends")
    if bot:
        return Button(label, url=Invite.GUEST.link(bot, OWN_TABLE))
    return Button(label, InviteFriends().data)


def play_now_button(say: Say) -> Button:
    return Button(say.plain("button-play-now"), PlayNow().data, style="primary")


def rules_button(say: Say) -> Button:
    return Button(say.plain("button-rules"), Rules().data)


def learn_button(say: Say) -> Button:
    return Button(say.plain("button-learn"), Learn().data)


def shortcut_rows(say: Say, *commands: Shortcut) -> tuple[Row, ...]:
    return rows_of(2, (Button(say.plain(f"button-to-{one}"), Run(one).data) for one in commands))


def with_people_row(say: Say) -> Row:
    return invite_button(say), Button(say.plain("table-quick"), QuickMatch().data)


def join_button(say: Say, table_id: str) -> Button:
    return Button(say.plain("button-join"), Join(table_id).data, style="primary")


def cancel_button(say: Say, press: Press) -> Button:
    return Button(say.plain("button-cancel"), press.data)


def page_turns(shown: int, pages: int, to: Callable[[int], Press], refresh: str = "") -> Row:
    """Arrows to the pages on either side and, given its label, a button between that refreshes."""
    labels = {shown - 1: "◀", shown: refresh, shown + 1: "▶"}
    return tuple(
        Button(label, to(n).data) for n, label in labels.items() if label and 1 <= n <= pages
    )


def open_bot_screen(say: Say, text: str, bot: str) -> Screen:
    """For a group: that text, and a button that leads to the private chat."""
    return Screen(text, ((Button(say.plain("button-open-bot"), url=chat_link(bot)),),))
