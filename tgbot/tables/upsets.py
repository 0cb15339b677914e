"""What becomes of tables when people or chats change under them."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from core.refusals import Refused
from tgbot.chats import Chats
from tgbot.delivery.faults import Fault
from tgbot.people import People
from tgbot.place import Place
from tgbot.tables import changes
from tgbot.tables.backlog import Backlog
from tgbot.tables.changes import Declined
from tgbot.tables.registry import Registry
from tgbot.tables.runner import Change, Runner
from tgbot.tables.table import Ending, Table


class Upsets:
    """Each of these may be told twice, by an update and by a refused call, and acts once."""

    def __init__(self, tables: Registry, people: People, chats: Chats, backlog: Backlog) -> None:
        self._tables = tables
        self._people = people
        self._chats = chats
        self._backlog = backlog

    async def call_refused(self, place: Place, fault: Fault, successor: Place | None) -> None:
        if place.is_private:
            await self.person_lost(place.chat_id, for_good=fault is Fault.DEACTIVATED)
        elif successor is None:
            await self.place_lost(place)
        elif successor.chat_id != place.chat_id:
            # Once its tables have moved no call is refused again, so this must not be lost.
            self._backlog.add(partial(self.chat_moved, place.chat_id, successor.chat_id))
        else:
            await _try(self._tables.at(place), partial(self._moved, place=successor))

    async def person_lost(self, person_id: int, *, for_good: bool = False) -> None:
        change = changes.leave if for_good else changes.lose_touch
        await _try(self._tables.seat_of(person_id), partial(change, person=person_id))
        await self._people.update(await self._people.get(person_id), reachable=False)

    async def person_found(self, person_id: int) -> None:
        """They have unblocked the bot. Someone who has been forgotten stays so."""
        person = await self._people.get(person_id)
        if person.stored.name and await self._people.update(person, reachable=True):
            self.person_changed(person_id)

    async def left_group(self, chat_id: int, person_id: int, *, by: int) -> None:
        runner = self._tables.seat_of(person_id)
        if runner and runner.table.place.chat_id == chat_id:
            change = changes.leave if by == person_id else partial(changes.remove, by=by)
            await _try(runner, partial(change, person=person_id))

    async def place_lost(self, place: Place) -> None:
        await _try(self._tables.at(place), partial(changes.close, ending=Ending.CHAT_LOST))

    async def chat_lost(self, chat_id: int) -> None:
        for runner in self._tables.in_chat(chat_id):
            await self.place_lost(runner.table.place)

    async def chat_moved(self, old_id: int, new_id: int) -> None:
        for runner in self._tables.in_chat(old_id):
            await _try(runner, partial(self._moved, place=Place(new_id)))
        # Last, so that a match which ends meanwhile is not left in the old chat's ranking.
        await self._chats.move(old_id, new_id)

    def person_changed(self, person_id: int) -> None:
        """Their name, looks or language, or that they can be written to again."""
        if runner := self._tables.seat_of(person_id):
            runner.display.refresh()

    def message_appeared(self, place: Place, message_id: int) -> None:
        """Something other than a table's own screens, which it may bury."""
        if place.is_private:
            runner = self._tables.seat_of(place.chat_id)
            if hand := runner and runner.display.hands.get(place.chat_id):
                hand.bury(message_id)
        elif runner := self._tables.at(place):
            runner.display.board.hear_talk()

    def _moved(self, table: Table, place: Place) -> Table:
        if table.place != place and self._tables.at(place):
            return changes.close(table, Ending.CHAT_LOST)  # A place has one table at a time.
        return replace(table, place=place)


async def _try(runner: Runner | None, change: Change) -> None:
    if runner:
        with suppress(Refused, Declined):
            await runner.change(change)
