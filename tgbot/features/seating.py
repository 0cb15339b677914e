"""To a table and away from it. The chats and the Mini App both call these, and decide nothing."""

from dataclasses import dataclass, replace
from typing import Literal

from core.kinds import Holding, Kind
from core.lobby import empty_lobby, sit, with_computers
from core.options import Options, Pace
from core.progress.shop import DEFAULT_THEME
from tgbot.features.askers import Asker, Members
from tgbot.tables.audience import TableHandle
from tgbot.tables.capacity import Capacity
from tgbot.tables.commands import TableCommand
from tgbot.tables.commands.arranging import (
    GoAsPair,
    SetComputers,
    SetMode,
    Stand,
    Start,
    TakeSide,
    dealt,
    may_arrange,
)
from tgbot.tables.commands.options import AllowLatecomers, SetOption, has_set_the_pace, may_set_up
from tgbot.tables.commands.seating import ComeBack, Join, JoinAsGuest, Leave, LoseTouch, Withdraw
from tgbot.tables.declined import Declined, TooManySeats
from tgbot.tables.opening import Opening
from tgbot.tables.people import Person
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.running import RunningTable
from tgbot.tables.table import Table
from tgbot.tables.view import Group, TableView

SOLO_LOBBY_COMPUTERS = 3

LobbyChoice = Literal[
    "join",
    "start",
    "side",
    "mode",
    "computers",
    "remove",
    "leave",
    "set-up",
    "latecomers",
    "rivals",
]


class AlreadySeated(Declined):
    """They already have a seat. It carries that table, so that they can be shown it."""

    def __init__(self, key: str, table: TableHandle) -> None:
        super().__init__(key)
        self.table = table


class Unreachable(Declined):
    """The seat is theirs to take, once they have opened the bot's chat."""

    def __init__(self, table: TableHandle) -> None:
        super().__init__("live-needs-chat")
        self.table = table


@dataclass(eq=False)
class Seating:
    _tables: Registry
    _capacity: Capacity
    _opening: Opening
    _preferences: Preferences
    _members: Members

    async def play(self, asker: Asker, *, individual: bool = False) -> TableHandle:
        """Their match against computers, which is opened if need be. Pairs are dealt at once."""
        person = asker.person
        if table := self._tables.seat_of(person.id, Holding.PRIVATE):
            if individual and not table.state.is_lobby:
                raise AlreadySeated("solo-under-way", table)
            if individual and not table.state.lobby.individual:
                await table.submit(SetMode(person.id, individual=True))
            return table
        # A new match would bury the hand that their clock runs on.
        if (table := self._tables.seat_of(person.id)) and not table.state.is_lobby:
            raise AlreadySeated("playing-people", table)
        await asker.reach()
        seats = sit(empty_lobby(individual=individual), person.id)
        seats = with_computers(seats, SOLO_LOBBY_COMPUTERS) if individual else seats
        new = await self._opening.table_of(person, Kind.SOLO, seats)
        return await self._opening.open(new if individual else dealt(new))

    async def play_in(
        self, asker: Asker, group: Group, *, individual: bool = False
    ) -> tuple[TableHandle, bool]:
        """A lobby there with a seat for them, and whether it is new.

        It opens for the others even if its opener cannot sit down, or is an anonymous admin.
        """
        opener, options = asker.sender, await self._preferences.options(group.id)
        holding = Holding.SLOW if options.pace is Pace.SLOW else Holding.LIVE
        theirs = self._tables.tables_of(opener.id) if opener else []
        here = (one for one in self._tables.at(group) if one in theirs)
        meant = (
            one
            for one in here
            if one.state.holding is holding or has_set_the_pace(one.state, asker.person.id)
        )
        if own := next(meant, None):
            if not own.state.is_lobby:
                raise AlreadySeated("playing-here", own)
            if individual and not own.state.lobby.individual:
                await own.submit(SetMode(asker.person.id, individual=True))
            return own, False
        if waiting := self._lobby_for(group, opener, individual=individual):
            return waiting, False
        self._opening.check_room(group)
        seats = empty_lobby(individual=individual)
        with self._capacity.keeping_room():
            if opener and self._tables.is_free(opener.id, holding) and await asker.reach():
                seats = sit(seats, opener.id)
        if opener:
            new = await self._opening.table_of(opener, Kind.GROUP, seats, group)
        else:
            new = Table(Kind.GROUP, seats, options, asker.say.language, DEFAULT_THEME, group)
        new = replace(new, title=await self._members.title_of(asker, group))
        if self._lobby_for(group, opener, individual=individual):  # Another has opened meanwhile.
            raise Declined("table-exists")
        return await self._opening.open(new), True

    async def join(self, asker: Asker, table_id: str, *, was_there: bool = False) -> TableView:
        """`was_there` says that they have been seen in its group, in case Telegram will not say."""
        table, person = self._tables.still_open(table_id), asker.person.id
        state, group = table.state, table.state.group
        is_awaited = state.is_lobby and person in state.lobby.awaited
        command: TableCommand = Join(person)
        if is_awaited and await self.is_guest(asker, group, state.options):
            command = JoinAsGuest(person)
        elif group:
            was_there = was_there or person in (state.opener, *state.everyone)
            await self._members.require(asker, group, was_there=was_there)
        return await self.sit_down(asker, table, command)

    def matches_with_room(self, person: int, lobby: TableView) -> list[TableHandle]:
        """The matches beside that lobby which they could join instead."""
        dealt = (table for table in self._tables.at(lobby.group) if not table.state.is_lobby)
        return [
            table
            for table in dealt
            if table.accepts(Join(person)) and self._is_free_without(person, lobby, table.state)
        ]

    async def join_instead(self, asker: Asker, table_id: str, lobby_id: str) -> TableView:
        """Give up their seat in that lobby, but only for one that they can have."""
        table, lobby = self._tables.still_open(table_id), self._tables.by_id(lobby_id)
        person, state = asker.person.id, table.state
        if lobby and state.group and self._is_free_without(person, lobby.state, state):
            await self._members.require(asker, state.group, was_there=False)
            table.try_out(Join(person))
            await lobby.tell(Withdraw(person))
        return await self.join(asker, table_id)

    async def start(self, person: int, table: TableHandle) -> None:
        self._capacity.check(waking=table.state)
        if table.state.opener is None:  # An anonymous admin's lobby has counted for nobody yet.
            self._opening.count_one_for(person)
        await table.submit(Start(person))

    async def check_may_set_up(self, person: int, table: TableView) -> None:
        if not table.is_lobby:
            raise Declined("already-started")
        self._tables.people.check_not_banned(person)
        if may_set_up(table, person):
            return
        if not table.group:
            raise Declined("host-only")
        if not await self._members.is_admin(table.group.id, person):
            raise Declined("set-up-admins" if table.options.only_admins_set_up else "set-up-opener")

    async def set_option(self, person: int, table: TableHandle, option: str, value: object) -> None:
        await self.check_may_set_up(person, table.state)
        try:
            await table.submit(SetOption(person, option, value))
        except TooManySeats:
            raise Declined("pace-clash") from None

    async def leave(self, person: int, table: TableHandle) -> None:
        await table.submit(Leave(person))

    async def come_back(self, person: int, table: TableHandle) -> None:
        """Any tap at their match ends their being away."""
        if table.state.is_away(person):
            await table.tell(ComeBack(person))

    async def lose_touch(self, person_id: int, *, for_good: bool = False) -> None:
        """They have blocked the bot, or their account is gone. Safe to repeat."""
        await self._tables.wake(person_id)
        for table in self._tables.tables_of(person_id):
            await table.tell((Leave if for_good else LoseTouch)(person_id))
        people = self._tables.people
        await people.update(await people.get(person_id), reachable=False)

    async def regain_touch(self, person_id: int) -> None:
        """They have unblocked the bot. Someone who has been forgotten stays so."""
        await self._tables.wake(person_id)
        person = await self._tables.people.get(person_id)
        if person.stored.name:
            await self._tables.people.update(person, reachable=True)

    async def check_may_watch(self, person: int, table: TableView) -> None:
        """They may watch their own tables and their groups'. Knowing an id is not enough."""
        if person not in table.attending:
            if table.group is None:
                raise Declined("table-closed")  # A stranger learns nothing of a private one.
            await self._members.check(table.group, person, was_there=False)

    async def is_welcome(self, group: Group) -> bool:
        """Whether the game may be played in that topic. A table already there is played out."""
        return bool(self._tables.at(group)) or await self._preferences.welcomes(group)

    async def require_welcome(self, asker: Asker, group: Group) -> None:
        """The admins' choice of topics is ignored in a group that is no longer a forum."""
        if (asker.group is None or asker.is_in_a_forum) and not await self.is_welcome(group):
            raise Declined("other-topics")

    async def is_guest(self, asker: Asker, group: Group | None, options: Options) -> bool:
        return bool(
            group and options.allows_guests and await self._members.is_outsider(asker, group)
        )

    async def sit_down(self, asker: Asker, table: RunningTable, join: TableCommand) -> TableView:
        # Try it first, so that nobody is greeted for a seat that they cannot have.
        table.try_out(join)
        self._tables.check_free(asker.person.id, table.state.holding)
        if not await asker.reach():
            raise Unreachable(table)
        return (await table.submit(join)).after

    def _is_free_without(self, person: int, lobby: TableView, table: TableView) -> bool:
        makes_room = person in lobby.seated and lobby.holding is table.holding
        return makes_room or self._tables.is_free(person, table.holding)

    def _lobby_for(
        self, group: Group, person: Person | None, *, individual: bool
    ) -> RunningTable | None:
        """A lobby there with a seat for them. A bare /play takes one of either mode."""
        lobbies = (table for table in self._tables.at(group) if table.state.is_lobby)
        fitting = (one for one in lobbies if one.state.lobby.individual or not individual)
        return next((one for one in fitting if one.accepts(Join(person.id if person else 0))), None)


def lobby_choices(table: TableHandle, person: int) -> list[LobbyChoice]:
    """What they may do in that lobby. Each command is tried, so only what works is offered."""
    state, lobby = table.state, table.state.lobby
    trials: dict[LobbyChoice, TableCommand] = {
        "join": Join(person),
        "start": Start(person),
        "side": TakeSide(person, 0),
        "mode": SetMode(person, not lobby.individual),
        "computers": SetComputers(person, lobby.computers),
        "rivals": GoAsPair.asked_by(person, state),
        "leave": Stand(person),
        "latecomers": AllowLatecomers(person, allowed=True),
    }
    if state.traits.is_alone:
        del trials["side"]
    choices = [choice for choice, command in trials.items() if table.accepts(command)]
    # Only Telegram knows whether a member is an admin, and is asked when they tap.
    may_be_an_admin = state.group and person in state.seated and may_arrange(state, person)
    if may_set_up(state, person) or may_be_an_admin:
        choices.append("set-up")
    return [*choices, "remove"] if person == state.host and len(state.seated) > 1 else choices
