"""Which table a command is for: the one replied to, the asker's own, or else the one they pick."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TTLCache

from tgbot.chat.buttons import AtTable
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.requests import Request, Tap, Text
from tgbot.chat.screen import Button, Screen, escaped, paragraphs, rows_of_names
from tgbot.chat.table.displays import Displays
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import RunningTournament
from tgbot.locales import Say
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.declined import Declined
from tgbot.tables.naming import called, full_table_name, goes_by_alias, names_at, table_name

PICK_SECONDS = 600
REMEMBERED_COMMANDS = 1000

ForTable = Callable[[TableHandle], Awaitable[object]]


class Pick(AtTable, code="pick"):
    # The id of the command's message.
    command: int


def which_table_screen(
    say: Say, command: int, tables: Sequence[TableHandle], *, in_group: bool
) -> Screen:
    name_of = table_name if in_group else full_table_name
    lines, buttons = [], []
    for table in tables:
        state, people = table.state, table.people
        name = name_of(state, people, say) or say.plain("table-solo")
        names = names_at(state, people, say)
        players = ", ".join(names[one] for one in state.seated)
        lines.append(f"<b>{escaped(name)}</b>: {escaped(players) or '—'}")
        buttons.append(Button(name, Pick(state.id, command).data))
    return Screen(paragraphs(say("which-table"), lines), rows_of_names(buttons))


class Undecided(NamedTuple):
    # None for an anonymous admin.
    asker: int | None
    carry_out: ForTable


@dataclass(eq=False)
class WhichTable:
    _tables: Tables
    _tournaments: Tournaments
    _displays: Displays

    def __post_init__(self) -> None:
        # Commands that wait for their table to be picked, by the command's own message.
        self.undecided: TTLCache[MessageRef, Undecided] = TTLCache(
            REMEMBERED_COMMANDS, PICK_SECONDS
        )

    async def carry_out(self, text: Text, command: ForTable) -> None:
        """Run the command now if it is clear which table it means, or else once they pick one."""
        if self.tournament_meant_by(text):
            raise Declined("tournament-not-a-table")
        tables = self.meant_by(text, self._tables.at(text.group) if text.group else self.own(text))
        if len(tables) == 1:
            await command(tables[0])
        elif tables:
            message = MessageRef(text.chat.id, text.message.id)
            self.undecided[message] = Undecided(text.sender_id, command)
            text.reply(which_table_screen(text.say, message.id, tables, in_group=bool(text.group)))
        else:
            is_seated = text.sender and self._tables.seats_of(text.sender.id)
            raise Declined("no-table-but-seated" if is_seated else "no-table")

    def own(self, request: Request) -> Sequence[TableHandle]:
        return self._tables.tables_of(request.person.id)

    def tournament_meant_by(self, text: Text) -> RunningTournament | None:
        """The tournament there, if there is no table, or they are in it and point to none."""
        if not text.group:
            entered = [] if self.own(text) else self._tournaments.started_with(text.person.id)
            return next(iter(entered), None)
        tournament, tables = self._tournaments.in_group(text.group.id), self._tables.at(text.group)
        if tournament is None or tournament.state.group != text.group:
            return None
        state = tournament.state
        takes_part = state.has_started and text.sender_id in (*state.playing, state.organiser)
        is_meant = not tables or (takes_part and not self._pointed_to(text, tables))
        return tournament if is_meant else None

    def meant_by(self, text: Text, tables: Sequence[TableHandle]) -> Sequence[TableHandle]:
        return self._pointed_to(text, tables) or tables

    def _pointed_to(self, text: Text, tables: Sequence[TableHandle]) -> Sequence[TableHandle]:
        """The tables that fit the command's strongest clue, if it has any."""
        replied = text.message.reply_to_message
        author = replied.from_user.id if replied and replied.from_user else None
        clues: tuple[Callable[[TableHandle], bool], ...] = (
            lambda table: bool(replied and self._displays.shows(table, text.chat.id, replied.id)),
            lambda table: _names_a_player(text, table),
            lambda table: author in table.state.seated and not text.message.is_topic_message,
            lambda table: text.sender_id in table.state.seated,
        )
        return next(filter(None, (list(filter(clue, tables)) for clue in clues)), [])


async def pick(tap: Tap[Pick], table: TableHandle, which: WhichTable) -> None:
    command = MessageRef(tap.chat.id, tap.button.command)
    undecided = which.undecided.get(command)
    if undecided is None or not tap.is_on_its_message:
        raise Declined("stale-tap")
    if undecided.asker or not await tap.is_admin():
        tap.require_own(undecided.asker or 0)
    # Removed before it runs, since taps that pick two different tables can run at once.
    if which.undecided.pop(command, None):
        name = full_table_name(table.state, table.people, tap.say) or tap.say.plain("table-solo")
        tap.rewrite(Screen(tap.say("table-picked", name=name)))
        await undecided.carry_out(table)


def _names_a_player(text: Text, table: TableHandle) -> bool:
    state, people = table.state, table.people
    mentioned = {entity.user.id for entity in text.message.entities if entity.user}
    known = (one for one in state.seated if not goes_by_alias(people[one], state.traits))
    return bool(mentioned.intersection(known) or called(state, people, text.argument, text.say))
