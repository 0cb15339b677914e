"""Which table a command is for: the one that it points to, the asker's own, or the one picked."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TTLCache

from tgbot.chat.buttons import AtTable
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.requests import Tap, Text
from tgbot.chat.screen import Button, Screen, escaped, paragraphs, rows_of
from tgbot.chat.table.displays import Displays
from tgbot.features.quick import QuickQueue
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import RunningTournament
from tgbot.locales import Say
from tgbot.locales.names import told_apart
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.declined import Declined
from tgbot.tables.naming import (
    called,
    goes_by_alias,
    name_in_private,
    names_at,
    table_name,
)

PICK_SECONDS = 600
REMEMBERED_COMMANDS = 1000

ForTable = Callable[[TableHandle], Awaitable[object]]


class Pick(AtTable, code="pick"):
    # The id of the command's message.
    command: int


def which_table_screen(
    say: Say, command: int, tables: Sequence[TableHandle], *, in_group: bool
) -> Screen:
    name_of = table_name if in_group else name_in_private
    named = list(
        zip(tables, told_apart(name_of(one.state, one.people, say) for one in tables), strict=True)
    )
    lines = [table_line(say, table, name) for table, name in named]
    buttons = [Button(name, Pick(table.state.id, command).data) for table, name in named]
    return Screen(paragraphs(say("which-table"), lines), rows_of(2, buttons))


def table_line(say: Say, table: TableHandle, name: str) -> str:
    names = names_at(table.state, table.people, say)
    players = ", ".join(names[one] for one in table.state.seated)
    return f"<b>{escaped(name)}</b>{say('colon')}{escaped(players) or '—'}"


class Undecided(NamedTuple):
    # None for an anonymous admin.
    asker: int | None
    carry_out: ForTable


@dataclass(eq=False)
class WhichTable:
    _tables: Tables
    _tournaments: Tournaments
    _queue: QuickQueue
    _displays: Displays

    def __post_init__(self) -> None:
        # Commands that wait for their table to be picked, by the command's own message.
        self.undecided: TTLCache[MessageRef, Undecided] = TTLCache(
            REMEMBERED_COMMANDS, PICK_SECONDS
        )

    async def carry_out(self, text: Text, command: ForTable, *, is_final: bool = False) -> None:
        """Run the command now if it is clear which table it means, or else once they pick one.

        A command that `is_final` asks at the least doubt, even if there is only one table.
        """
        near = self._tables.at(text.group) if text.group else self._tables.tables_of(text.person.id)
        if self.tournament_meant_by(text) and (text.group or not near):
            raise Declined("tournament-not-a-table")
        pointed_to = self.pointed_to(text, near)
        is_in_doubt = is_final and not pointed_to and self._may_mean_something_else(text)
        tables = pointed_to or (near if is_in_doubt else _own_among(text, near) or near)
        if len(tables) == 1 and not is_in_doubt:
            await command(tables[0])
        elif tables:
            message = MessageRef(text.chat.id, text.message.id)
            self.undecided[message] = Undecided(text.sender_id, command)
            in_group = text.group is not None
            text.reply(which_table_screen(text.own_say, message.id, tables, in_group=in_group))
        else:
            is_seated = text.sender and self._tables.tables_of(text.sender.id)
            raise Declined("no-table-but-seated" if is_seated else "no-table")

    def tournament_meant_by(self, text: Text) -> RunningTournament | None:
        """The tournament there, if there is no table, or they are in it and point to none."""
        if not text.group:
            # Their match against computers only waits, while a tournament goes on.
            own = self._tables.tables_of(text.person.id)
            if self.pointed_to(text, own) or any(not one.state.traits.is_alone for one in own):
                return None
            return next(iter(self._tournaments.started_with(text.person.id)), None)
        tournament, tables = self._tournaments.in_group(text.group.id), self._tables.at(text.group)
        if tournament is None or tournament.state.group != text.group:
            return None
        state = tournament.state
        takes_part = state.has_started and text.sender_id in (*state.playing, state.organiser)
        has_a_table = self.pointed_to(text, tables) or _own_among(text, tables)
        return tournament if not tables or (takes_part and not has_a_table) else None

    def pointed_to(self, text: Text, tables: Sequence[TableHandle]) -> list[TableHandle]:
        """Those that fit its strongest clue, if it has any. Raises Declined for a wrong number."""
        number = re.search(r"(?:^|[\s#])(\d+)\b", text.argument)
        if number and tables and not any(_names_a_player(text, table) for table in tables):
            shown = (table for table in tables if table.state.traits.is_shown_in_group)
            if numbered := [table for table in shown if table.state.number == int(number[1])]:
                return numbered
            raise Declined("no-such-table")
        replied = text.message.reply_to_message
        author = replied.from_user.id if replied and replied.from_user else None
        clues: tuple[Callable[[TableHandle], bool], ...] = (
            lambda table: bool(replied and self._displays.shows(table, text.chat.id, replied.id)),
            lambda table: _names_a_player(text, table),
            lambda table: author in table.state.seated and not text.message.is_topic_message,
        )
        return next(filter(None, (list(filter(clue, tables)) for clue in clues)), [])

    def _may_mean_something_else(self, text: Text) -> bool:
        """Words or a message of ours that fit no table, or else their wait or their tournament."""
        replied = text.message.reply_to_message
        if text.argument or (replied and replied.from_user and replied.from_user.is_bot):
            return True
        return not text.group and bool(
            self._queue.status(text.person.id) or self.tournament_meant_by(text)
        )


async def pick(tap: Tap[Pick], table: TableHandle, which: WhichTable) -> None:
    command = MessageRef(tap.chat.id, tap.button.command)
    undecided = which.undecided.get(command)
    if undecided is None or not tap.is_on_its_message:
        raise Declined("stale-tap")
    if undecided.asker or not await tap.is_admin():
        tap.require_own(undecided.asker or 0)
    # Removed before it runs, since taps that pick two different tables can run at once.
    if which.undecided.pop(command, None):
        name = name_in_private(table.state, table.people, tap.own_say)
        tap.rewrite(Screen(f"👉 {escaped(name)}"))
        await undecided.carry_out(table)


def _own_among(text: Text, tables: Sequence[TableHandle]) -> list[TableHandle]:
    return [table for table in tables if text.sender_id in table.state.attending]


def _names_a_player(text: Text, table: TableHandle) -> bool:
    state, people = table.state, table.people
    mentioned = {entity.user.id for entity in text.message.entities if entity.user}
    known = (one for one in state.seated if not goes_by_alias(people[one], state.traits))
    return bool(mentioned.intersection(known) or called(state, people, text.argument, text.say))
