"""Telling the bot's owners about a name or a player."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TTLCache

from core.progress.periods import HOUR
from storage import matches, search
from storage.database import Database
from tgbot.locales.names import told_apart
from tgbot.tables.declined import Declined
from tgbot.tables.naming import names_at, names_in
from tgbot.tables.people import Person
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Runtime

MOST_OFFERED = 20
REPORTS_AN_HOUR = 3
REMEMBERED = 2000


class Suspect(NamedTuple):
    id: int
    # As the reporter may see it.
    name: str


@dataclass(eq=False)
class Reports:
    """Anyone can read a button's data, so it holds a random ticket in place of a suspect's id."""

    _owners: frozenset[int]
    _database: Database
    _tables: Registry
    _runtime: Runtime

    def __post_init__(self) -> None:
        self._people = self._tables.people
        # Both are keyed by the reporter's id.
        self._offered: TTLCache[int, dict[str, Suspect]] = TTLCache(REMEMBERED // 10, HOUR)
        self._reported: TTLCache[int, frozenset[int]] = TTLCache(REMEMBERED, HOUR)

    def check(self, reporter: Person) -> None:
        if not self._owners:
            raise Declined("report-no-owners")
        self._people.check_not_banned(reporter.id)
        if len(self._reported.get(reporter.id, ())) >= REPORTS_AN_HOUR:
            raise Declined("report-too-many")

    def suspect(self, reporter: Person, ticket: str) -> Suspect:
        if suspect := self._offered.get(reporter.id, {}).get(ticket):
            return suspect
        raise Declined("report-too-old")

    async def within_sight(self, reporter: Person, wanted: str) -> dict[str, str]:
        """Whom they could report: people at their tables, recent company, then the ranking.

        If a name is `wanted`, only those who have it.
        """
        asker, say = reporter.id, reporter.say
        at_table: dict[int, str] = {}
        for table in self._tables.involving(asker):
            at_table |= names_at(table.state, table.people, say)
        async with self._database.read() as connection:
            company = await search.recent_company(connection, asker)
            ranked = await (
                search.named_on_a_board(connection, wanted, MOST_OFFERED)
                if wanted
                else search.leaders(connection, asker, self._runtime.calendar())
            )
        ids = [one for one in dict.fromkeys([*at_table, *company, *ranked]) if one != asker]
        # Someone hidden can still be reported, but is named only as a table shows them.
        names = {
            one: say.plain("report-hidden") if person.is_hidden else person.name(say)
            for one, person in (await self._people.get_all(ids)).items()
        } | at_table
        if wanted:
            ids = [
                one for one in ids if one in ranked or wanted.casefold() in names[one].casefold()
            ]
        return self._offer(reporter, {one: names[one] for one in ids[:MOST_OFFERED]})

    async def players_with(self, reporter: Person, match_id: str) -> dict[str, str]:
        """The others at a match that they have played, or are playing."""
        if table := self._tables.by_id(match_id):
            names = names_at(table.state, table.people, reporter.say)
        else:
            async with self._database.read() as connection:
                match = await matches.by_id(connection, match_id)
            found = await self._people.get_all([*filter(None, match.people)] if match else [])
            names = names_in(match, found, reporter.say) if match else {}
        if names.pop(reporter.id, None) is None:
            raise Declined("report-too-old")
        return self._offer(reporter, names)

    async def send(
        self, reporter: Person, suspect: Suspect, tell: Callable[[Person], Awaitable[bool]]
    ) -> None:
        """`tell` is given each owner, and says whether it has reached them."""
        reported = self._reported.get(reporter.id, frozenset())
        if suspect.id in reported:
            raise Declined("report-repeated")
        self.check(reporter)
        owners = await self._people.get_all(self._owners)
        if not any(await asyncio.gather(*map(tell, owners.values()))):
            raise Declined("report-undelivered")
        self._reported[reporter.id] = reported | {suspect.id}

    def _offer(self, reporter: Person, names: Mapping[int, str]) -> dict[str, str]:
        """Give each name a ticket, and return the names by ticket. Earlier tickets stop working."""
        suspects = map(Suspect, names, told_apart(names.values()))
        offered = self._offered[reporter.id] = {secrets.token_hex(4): one for one in suspects}
        return {ticket: suspect.name for ticket, suspect in offered.items()}
