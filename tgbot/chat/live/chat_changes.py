"""What becomes of tables when people or chats change under them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from core.tournament import entering
from tgbot.background import Background
from tgbot.chat.address import Address
from tgbot.chat.delivery.faults import Fault
from tgbot.chat.live.displays import Displays
from tgbot.features.tournaments.registry import Tournaments
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.seating import Leave, LoseTouch, Remove
from tgbot.tables.commands.upkeep import LoseGroup, MoveTo
from tgbot.tables.people import People
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.stored import Rule
from tgbot.tables.view import Group


class ChatChanges:
    """Each of these may be told twice, by an update and by a refused call, and acts once."""

    def __init__(
        self,
        tables: Registry,
        people: People,
        preferences: Preferences,
        screens: Displays,
        background: Background,
        tournaments: Tournaments,
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._people = people
        self._preferences = preferences
        self._screens = screens
        self._background = background

    async def call_refused(self, address: Address, fault: Fault, successor: Address | None) -> None:
        await self._tables.wake(address.chat_id)
        if address.is_private:
            await self.person_lost(address.chat_id, for_good=fault is Fault.DEACTIVATED)
        elif successor and successor.chat_id != address.chat_id:
            # Once its tables have moved no call is refused again, so this must not be lost.
            move = partial(self.chat_moved, address.chat_id, successor.chat_id)
            self._background.add("Moving a group", move, successor.chat_id)
        else:
            for table in self._tables.at(address.group):
                await self._move(table, successor.group if successor else None)

    async def person_lost(self, person_id: int, *, for_good: bool = False) -> None:
        await self._tables.wake(person_id)
        for table in self._tables.seats_of(person_id):
            await table.tell((Leave if for_good else LoseTouch)(person_id))
        await self._people.update(await self._people.get(person_id), reachable=False)

    async def person_found(self, person_id: int) -> None:
        """They have unblocked the bot. Someone who has been forgotten stays so."""
        await self._tables.wake(person_id)
        person = await self._people.get(person_id)
        if person.stored.name:
            await self._people.update(person, reachable=True)

    async def left_group(self, chat_id: int, person_id: int, *, by: int) -> None:
        for table in await self._all_in(chat_id):
            if person_id in table.state.seated:
                await table.tell(Leave(person_id) if by == person_id else Remove(person_id, by))
        await self._tournaments.tell_in(chat_id, Rule(entering.leave_group, person_id))

    async def chat_lost(self, chat_id: int) -> None:
        for table in await self._all_in(chat_id):
            await table.tell(LoseGroup())

    async def chat_found(self, chat_id: int) -> None:
        for table in await self._all_in(chat_id):
            if table.state.is_group_lost:
                self._screens.send_table_again(table)

    async def topic_changed(self, address: Address) -> None:
        """Closed or reopened. An admin may still post there, and only sending finds out."""
        await self._tables.wake(address.chat_id)
        for table in self._tables.at(address.group):
            self._screens.send_table_again(table)

    async def chat_moved(self, old_id: int, new_id: int) -> None:
        for table in await self._all_in(old_id):
            await self._move(table, Group(new_id))
        await self._tournaments.tell_in(old_id, Rule(replace, group=Group(new_id)))
        # Last, so that a match which ends meanwhile is not left in the old chat's ranking.
        await self._preferences.move(old_id, new_id)

    async def _all_in(self, chat_id: int) -> Sequence[TableHandle]:
        await self._tables.wake(chat_id)
        return self._tables.in_group(chat_id)

    async def _move(self, table: TableHandle, group: Group | None) -> None:
        is_welcome = group is not None and await self._preferences.welcomes(group)
        stays = not table.state.traits.is_shown_in_group or table in self._tables.at(group)
        number = table.state.number if stays else group and self._tables.free_number(group)
        await table.tell(MoveTo(group, number) if group and is_welcome and number else LoseGroup())
