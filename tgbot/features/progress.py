"""What people have played and earned: figures, boards, history and the shop."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.career import Career
from core.progress.periods import month_of
from core.progress.shop import ITEMS, Slot
from storage import history, matches, people
from storage.database import Database
from storage.history import Mark
from storage.matches import FinishedMatch
from storage.progress import boards, ledger, overview, wardrobe
from storage.progress.boards import Board, Page
from storage.progress.overview import Goals, Stats
from storage.progress.wardrobe import Purchase, Shop
from storage.seasons import backlog, standings
from storage.seasons.standings import Season, Standings, Winners
from tgbot.features.askers import Asker
from tgbot.features.rewards import Rewards
from tgbot.locales import Say
from tgbot.locales.names import clean, namesake_numbers, numbered
from tgbot.tables.audience import TableChanged
from tgbot.tables.declined import Declined
from tgbot.tables.naming import names_apart, names_in
from tgbot.tables.people import People, Person
from tgbot.tables.runtime import Runtime
from tgbot.tables.view import Group

# What each is called, by id.
Names = dict[int, str]


class MonthWon(NamedTuple):
    group: Group
    say: Say
    winners: Winners
    names: Names


@dataclass(eq=False)
class Progress:
    _database: Database
    _people: People
    _rewards: Rewards
    _runtime: Runtime

    async def stats(self, person: Person) -> tuple[Stats, Names]:
        """Their figures, and the names of their best partner and rivals, unless hidden."""
        await self._rewards.settled()
        async with self._database.read() as connection:
            figures = await overview.stats(connection, person.id, self._runtime.calendar())
        ids = {*filter(None, [figures.best_partner_id]), *(one.id for one in figures.rivals)}
        others = await self._people.get_all(ids - self._people.banned)
        shown = {one: other for one, other in others.items() if not other.is_hidden}
        return figures, names_apart(shown, person.say)

    async def career(self, person_id: int) -> Career:
        async with self._database.read() as connection:
            return (await ledger.load_career(connection, person_id)).at(self._runtime.calendar())

    async def goals(self, person_id: int) -> Goals:
        async with self._database.read() as connection:
            return await overview.goals(connection, person_id, self._runtime.calendar())

    async def is_new(self, person_id: int) -> bool:
        async with self._database.read() as connection:
            return await people.is_new(connection, person_id)

    async def finish_lesson(self, person_id: int) -> None:
        async with self._database.write() as connection:
            await people.finish_lesson(connection, person_id)

    async def ranking(self, board: Board, group_id: int | None, asker: int, page: int) -> Page:
        async with self._database.read() as connection:
            return await boards.ranking(
                connection, board, group_id, asker, page, self._runtime.calendar()
            )

    async def season(self, season: Season, asker: int | None, page: int) -> Standings:
        async with self._database.read() as connection:
            return await standings.page(connection, season, asker, page)

    async def board_names(self, group_id: int | None, ids: Collection[int], say: Say) -> Names:
        """Namesakes are numbered over all pages and boards, so that each keeps one number.

        Names that are equal only once shortened are told apart only on the same page.
        """
        found = await self._people.get_all(ids)
        written = {one: person.stored.name for one, person in found.items()}
        spellings = {*written.values(), *map(clean, written.values())}
        async with self._database.read() as connection:
            others = await boards.namesakes(connection, group_id, spellings)
        numbers = namesake_numbers(others | written)
        return {one: numbered(found[one].titled_name(say), numbers[one]) for one in found}

    async def names_on(self, page: history.Page, say: Say) -> dict[str, Names]:
        """Each match's players and each tournament's medallists, by its id."""
        names = {}
        for item in page.items:
            if isinstance(item, FinishedMatch):
                names[item.id] = await self.players_of(item, say)
            else:
                placed = [one.person_id for one in item.places if one.place <= len(item.podium)]
                found = await self._people.get_all(placed)
                names[item.tournament.id] = self._without_banned(names_apart(found, say), say)
        return names

    async def history(
        self, chat_id: int, beyond: Mark | None = None, *, older: bool = True
    ) -> history.Page:
        """A page of a group's finished matches, or of a person's."""
        await self._rewards.settled()
        async with self._database.read() as connection:
            return await history.page(connection, chat_id, beyond, older=older)

    async def match(self, match_id: str, chat_id: int) -> FinishedMatch:
        """A finished match. Raises Declined unless that chat is its group or one of its players."""
        async with self._database.read() as connection:
            match = await matches.by_id(connection, match_id)
        if match is None or chat_id not in (match.chat_id, *match.people):
            raise Declined("replay-missing")
        return match

    async def latest_match(self, asker: Asker) -> FinishedMatch:
        """The asker's last match. In a group, their last one there, or else the group's last."""
        async with self._database.read() as connection:
            if asker.group is None:
                match = await matches.latest_of(connection, asker.person.id)
            else:
                match = await matches.latest_in(
                    connection, *asker.group, asker.sender.id if asker.sender else None
                )
        if match is None:
            raise Declined("no-replay")
        return match

    async def players_of(self, match: FinishedMatch, say: Say) -> Names:
        found = await self._people.get_all([one for one in match.people if one is not None])
        return self._without_banned(names_in(match, found, say), say)

    def _without_banned(self, names: Names, say: Say) -> Names:
        """Banned people stay in others' history, but unnamed: the name may be their offence."""
        return names | dict.fromkeys(self._people.banned & names.keys(), say.plain("name-unknown"))

    async def shop(self, person_id: int) -> Shop:
        async with self._database.read() as connection:
            return await wardrobe.shop(connection, person_id)

    async def buy(self, person: Person, item: str) -> Purchase:
        async with self._changing_looks(person) as connection:
            return await wardrobe.buy(connection, person.id, item)

    async def wear(self, person: Person, item: str, *, on: bool) -> None:
        async with self._changing_looks(person) as connection:
            await (wardrobe.wear if on else wardrobe.take_off)(connection, person.id, item)

    async def take_off_badge_and_title(self, person: Person) -> None:
        async with self._changing_looks(person) as connection:
            for item in (await wardrobe.shop(connection, person.id)).worn:
                if item in ITEMS and ITEMS[item].slot is not Slot.THEME:
                    await wardrobe.take_off(connection, person.id, item)

    def follow(self, change: TableChanged) -> None:
        table = change.after
        if table.traits.is_shown_in_group and table.group and not change.before.version:
            self.name_winners_soon(table.group, table.language)

    def name_winners_soon(self, group: Group, language: str) -> None:
        """There is no timer: a group hears who won its last month when it next comes to play."""
        name = partial(self._name_winners, group, Say(language))
        self._runtime.background.add("Naming a month's winners", name, line=self)

    async def _name_winners(self, group: Group, say: Say) -> None:
        """The news is recorded before it is told, so a crash may lose it but never repeats it."""
        month = month_of(self._runtime.calendar())
        async with self._database.read() as connection:
            won = await standings.unannounced_winners(connection, group.id, month)
            # Until every stored match is counted, the wrong person may lead.
            if not (won and won.people and await backlog.is_empty(connection)):
                return
        listed = {one for line in (*won.people, *won.pairs) for one in line.people}
        names = await self.board_names(group.id, listed, say)
        async with self._database.write() as connection:
            is_first = await standings.claim_announcement(connection, group.id, won.month)
        if is_first:
            self._runtime.events.publish(MonthWon(group, say, won, names))

    @asynccontextmanager
    async def _changing_looks(self, person: Person) -> AsyncIterator[AsyncConnection]:
        async with self._database.write() as connection:
            yield connection
            looks = await wardrobe.looks(connection, [person.id])
        person.looks = looks[person.id]
        self._people.announce(person)
