"""A group's season: its tab of /ranking, and the news of a month's winner."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.progress.periods import month_of
from storage.database import Database
from storage.seasons import backlog, standings
from storage.seasons.standings import Season
from tgbot.background import Background
from tgbot.chat.address import Address
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.needs import Need
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Tap
from tgbot.chat.screens.season import season_screen, winners_screen
from tgbot.chat.screens.season_buttons import NOBODY, SeasonPage
from tgbot.locales import Say
from tgbot.tables.audience import TableChanged
from tgbot.tables.declined import Declined
from tgbot.tables.past_names import board_names
from tgbot.tables.people import People
from tgbot.tables.view import Group


@on_tap
async def turn_season(tap: Tap[SeasonPage], database: Database, people: People) -> None:
    if tap.button.person not in (NOBODY, tap.person.id):
        raise Declined("ranking-not-yours")
    if not (tap.group and tap.is_on_its_message):
        return
    this_month = month_of(tap.at)
    wanted = replace(tap.button, month=tap.button.month or this_month)
    season = Season(tap.group.id, wanted.month, wanted.of_pairs)
    async with database.read() as connection:
        table = await standings.page(connection, season, wanted.person or None, wanted.page)
    listed = {one for line in (*table.lines, table.own) if line for one in line.people}
    names = await board_names(database, people, season.group_id, listed, tap.say)
    tap.rewrite(season_screen(tap.say, table, wanted, names, this_month))


class WinnerNews:
    """It has no timer: a group hears who won its last month when it next opens a table."""

    def __init__(
        self,
        database: Database,
        people: People,
        delivery: Delivery,
        background: Background,
        calendar: Callable[[], float],
    ) -> None:
        self._database = database
        self._people = people
        self._delivery = delivery
        self._background = background
        self._calendar = calendar

    def follow(self, change: TableChanged) -> None:
        table = change.after
        if table.traits.is_shown_in_group and table.group and not change.before.version:
            self.tell_soon(table.group, table.language)

    def tell_soon(self, group: Group, language: str) -> None:
        self._background.add("Naming a winner", partial(self._tell, group, Say(language)), self)

    async def _tell(self, group: Group, say: Say) -> None:
        async with self._database.read() as connection:
            won = await standings.unannounced_winners(
                connection, group.id, month_of(self._calendar())
            )
            # Until every stored match is counted, the wrong person may lead.
            if not (won and won.people and await backlog.is_empty(connection)):
                return
        listed = {one for line in (*won.people, *won.pairs) for one in line.people}
        names = await board_names(self._database, self._people, group.id, listed, say)
        async with self._database.write() as connection:
            is_first = await standings.claim_announcement(connection, group.id, won.month)
        if is_first:
            self._delivery.send(Address(*group), winners_screen(say, won, names), need=Need.NEWS)
