"""Every table in play: by id, by place, and by who sits at it."""

import asyncio
import logging
from collections import defaultdict
from functools import partial

from storage import tables
from storage.errors import Unavailable
from storage.tables import StoredTable
from tgbot.place import Place
from tgbot.tables import codec
from tgbot.tables.changes import Declined, close
from tgbot.tables.house import House
from tgbot.tables.runner import Runner
from tgbot.tables.table import Ending, Table

log = logging.getLogger(__name__)

MAX_LOBBIES = 2000
MAX_LOBBIES_PER_GROUP = 10


class Registry:
    def __init__(self, house: House) -> None:
        self._house = house
        # Closed tables stay here until their last screens are out.
        self._by_id: dict[str, Runner] = {}
        self._by_chat: defaultdict[int, list[Runner]] = defaultdict(list)
        self._by_person: dict[int, Runner] = {}
        self._lobbies: set[Runner] = set()

    def by_id(self, table_id: str) -> Runner | None:
        runner = self._by_id.get(table_id)
        return runner if runner and not runner.table.ending else None

    def in_chat(self, chat_id: int) -> list[Runner]:
        return list(self._by_chat.get(chat_id, ()))

    def at(self, place: Place) -> Runner | None:
        return next((one for one in self.in_chat(place.chat_id) if one.table.place == place), None)

    def seat_of(self, person_id: int) -> Runner | None:
        return self._by_person.get(person_id)

    def count(self) -> int:
        return sum(map(len, self._by_chat.values()))

    async def open(self, table: Table) -> Runner:
        if self.at(table.place):
            raise Declined("table-exists")
        if table.is_lobby:
            self.check_room(table.place)
        runner = Runner(self._house, self, table)
        self._list(runner, table)
        try:
            await runner.change(lambda new: new)
        except BaseException:
            self._abandon(runner)
            # A commit whose reply was lost has left a row.
            self._house.backlog.add(partial(self._delete, table.id))
            raise
        return runner

    async def restore(self) -> None:
        async with self._house.database.read() as connection:
            stored = await tables.load_all(connection)
        readable = filter(None, map(self._read, stored))
        # Should two claim one seat, the newer has it.
        for runner in sorted(readable, key=lambda one: -one.table.saved_at):
            self._list(runner, runner.table)
            try:
                await runner.resume()
            except Unavailable:
                raise
            except Exception as error:
                _report_unreadable(runner.table.id, error)
                self._abandon(runner)

    def check_room(self, place: Place) -> None:
        if len(self._lobbies) >= MAX_LOBBIES:
            raise Declined("too-many-lobbies")
        if len(self._lobbies.intersection(self.in_chat(place.chat_id))) >= MAX_LOBBIES_PER_GROUP:
            raise Declined("too-many-lobbies-here", limit=MAX_LOBBIES_PER_GROUP)

    async def saved(self) -> None:
        await asyncio.gather(*(runner.display.saved() for runner in self._by_id.values()))

    def reserve(self, runner: Runner, table: Table) -> None:
        """Take the seats before the commit, so that two tables cannot both seat one person."""
        arriving = set(table.seated) - set(runner.table.seated if runner.table.version else ())
        if any(self._by_person.get(person, runner) is not runner for person in arriving):
            raise Declined("seated-elsewhere")
        self._by_person |= dict.fromkeys(arriving, runner)

    def relist(self, runner: Runner, former: Table) -> None:
        self._unlist(runner, former)
        self._list(runner, runner.table)

    def retire(self, runner: Runner) -> None:
        if self._by_id.pop(runner.table.id, None):
            self._house.backlog.add(partial(self._delete, runner.table.id))

    def _abandon(self, runner: Runner) -> None:
        """Closed in memory alone, so that changes which wait for it are turned away."""
        self._unlist(runner, runner.table)
        del self._by_id[runner.table.id]
        runner.table = close(runner.table, Ending.ENDED)

    def _list(self, runner: Runner, table: Table) -> None:
        self._by_id[table.id] = runner
        if table.ending:
            return
        if runner not in self._by_chat[table.place.chat_id]:
            self._by_chat[table.place.chat_id].append(runner)
        if table.is_lobby:
            self._lobbies.add(runner)
        for person in table.seated:
            self._by_person.setdefault(person, runner)

    def _unlist(self, runner: Runner, table: Table) -> None:
        self._lobbies.discard(runner)
        others = [one for one in self._by_chat.pop(table.place.chat_id, ()) if one is not runner]
        if others:
            self._by_chat[table.place.chat_id] = others
        for person in table.seated:
            if self._by_person.get(person) is runner:
                del self._by_person[person]

    def _read(self, stored: StoredTable) -> Runner | None:
        try:
            runner = Runner(self._house, self, codec.load(stored))
        except Exception as error:
            _report_unreadable(stored.id, error)
            return None
        runner.display.recall(stored.messages)
        return runner

    async def _delete(self, table_id: str) -> None:
        async with self._house.database.write() as connection:
            await tables.remove(connection, table_id)


def _report_unreadable(table_id: str, error: Exception) -> None:
    """Whatever is wrong with it, the other tables play on."""
    # The error's text could quote the stored state, which holds the secret seed.
    log.error("Table %s is unreadable (%s), and left as it is", table_id, type(error).__name__)
