"""/report: telling the bot's owners about a name or a player."""

import asyncio
import secrets
from collections.abc import Mapping
from typing import NamedTuple

from cachetools import TTLCache

from storage import matches, search
from storage.database import Database
from storage.progress import boards
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.sender import Sent
from tgbot.chat.handlers.admin import Profiles
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.hosting import Hosting
from tgbot.chat.handlers.requests import Answer, Tap, Text
from tgbot.chat.screens import buttons
from tgbot.chat.screens.buttons import Complaint
from tgbot.chat.screens.privacy import private_only_screen
from tgbot.chat.screens.quick_buttons import ReportPlayers
from tgbot.chat.screens.report import whom_of_match_screen, whom_screen, why_screen
from tgbot.chat.screens.screen import Screen
from tgbot.locales import Say
from tgbot.locales.names import told_apart
from tgbot.tables.declined import Declined
from tgbot.tables.naming import names_at, names_in
from tgbot.tables.people import People, Person
from tgbot.tables.registry import Registry

MOST_OFFERED = 20
REPORTS_AN_HOUR = 3
HOUR = 3600
REMEMBERED = 2000
DELIVERY_SECONDS = 5.0


class Suspect(NamedTuple):
    id: int
    # As the reporter may see it.
    name: str


class Reports:
    """A button's data can be read, so it holds a ticket. Whom that stands for stays here."""

    def __init__(
        self, hosting: Hosting, people: People, profiles: Profiles, delivery: Delivery
    ) -> None:
        self._owners = hosting.owners
        self._people = people
        self._profiles = profiles
        self._delivery = delivery
        # Both by reporter.
        self._offered: TTLCache[int, dict[str, Suspect]] = TTLCache(REMEMBERED // 10, HOUR)
        self._reported: TTLCache[int, frozenset[int]] = TTLCache(REMEMBERED, HOUR)
        # A question keeps its buttons until its edit has had its turn.
        self.answers: TTLCache[Sent, str] = TTLCache(REMEMBERED, HOUR)

    def check(self, reporter: Person) -> None:
        if not self._owners:
            raise Declined("report-no-owners")
        if reporter.id in self._people.banned:
            raise Declined("banned")
        if len(self._reported.get(reporter.id, ())) >= REPORTS_AN_HOUR:
            raise Declined("report-too-many")

    def offer(self, reporter: Person, names: Mapping[int, str]) -> dict[str, str]:
        """The names by ticket. They take the place of any offered before."""
        suspects = map(Suspect, names, told_apart(names.values()))
        offered = self._offered[reporter.id] = {secrets.token_hex(4): one for one in suspects}
        return {ticket: suspect.name for ticket, suspect in offered.items()}

    def suspect(self, reporter: Person, ticket: str) -> Suspect:
        if suspect := self._offered.get(reporter.id, {}).get(ticket):
            return suspect
        raise Declined("report-too-old")

    async def send(self, reporter: Person, suspect: Suspect, complaint: Complaint) -> None:
        reported = self._reported.get(reporter.id, frozenset())
        if suspect.id in reported:
            raise Declined("report-repeated")
        self.check(reporter)
        tellings = (self._tell(owner, reporter, suspect, complaint) for owner in self._owners)
        if not any(await asyncio.gather(*tellings)):
            raise Declined("report-undelivered")
        self._reported[reporter.id] = reported | {suspect.id}

    async def _tell(
        self, owner: int, reporter: Person, suspect: Suspect, complaint: Complaint
    ) -> bool:
        say = (await self._people.get(owner)).say
        heading = say(f"reported-{complaint}", name=reporter.name(say), id=str(reporter.id))
        screen = await self._profiles.screen(say, suspect.id, heading)
        return await self._delivery.reaches(owner, screen, DELIVERY_SECONDS)


async def ask_whom(
    text: Text, reports: Reports, database: Database, people: People, tables: Registry
) -> None:
    reports.check(text.person)
    if text.group:
        text.reply(private_only_screen(text.say, text.bot_name))
        return
    names = await _within_sight(text, database, people, tables)
    text.reply(whom_screen(text.say, reports.offer(text.person, names)), "report")


@on_tap
async def ask_whom_of_match(
    tap: Tap[ReportPlayers], reports: Reports, database: Database, people: People, tables: Registry
) -> None:
    reports.check(tap.person)
    names = await _players_of(tap.button.match, tap.say, database, people, tables)
    if tap.group or names.pop(tap.person.id, None) is None:
        raise Declined("report-too-old")
    tap.reply(whom_of_match_screen(tap.say, reports.offer(tap.person, names)), "report")


@on_tap
async def ask_why(tap: Tap[buttons.ReportWhom], reports: Reports) -> None:
    suspect = reports.suspect(tap.person, tap.button.ticket)
    tap.rewrite(why_screen(tap.say, tap.button.ticket, suspect.name))


@on_tap
async def send(tap: Tap[buttons.Report], reports: Reports) -> Answer:
    if tap.message not in reports.answers:
        suspect = reports.suspect(tap.person, tap.button.ticket)
        await reports.send(tap.person, suspect, tap.button.complaint)
        _settle(tap, reports, "report-sent")
    return tap.toast(reports.answers.get(tap.message, "report-sent"))


@on_tap
async def call_off(tap: Tap[buttons.NoReport], reports: Reports) -> Answer:
    if tap.message not in reports.answers:
        _settle(tap, reports, "cancelled")
    return tap.toast(reports.answers.get(tap.message, "already-answered"))


def _settle(tap: Tap[buttons.Press], reports: Reports, outcome: str) -> None:
    if tap.is_on_its_message:
        reports.answers[tap.message] = outcome
        tap.rewrite(Screen(tap.say(outcome)))


async def _players_of(
    match_id: str, say: Say, database: Database, people: People, tables: Registry
) -> dict[int, str]:
    if table := tables.by_id(match_id):
        return names_at(table.state, table.people, say)
    async with database.read() as connection:
        match = await matches.by_id(connection, match_id)
    if match is None:
        return {}
    return names_in(match, await people.get_all([*filter(None, match.people)]), say)


async def _within_sight(
    text: Text, database: Database, people: People, tables: Registry
) -> dict[int, str]:
    """Those at their tables, then those on the ranking. With a name given, those who have it."""
    asker, wanted, say = text.person.id, text.argument, text.say
    at_table: dict[int, str] = {}
    for table in tables.naming(asker):
        at_table |= names_at(table.state, table.people, say)
    async with database.read() as connection:
        company = await search.recent_company(connection, asker)
        # Someone hidden can still be reported, but is named only as a table shows them.
        hidden = await boards.hiding(connection, company)
        ranked = await (
            search.named_on_a_board(connection, wanted, MOST_OFFERED)
            if wanted
            else search.leaders(connection, asker, text.at)
        )
    ids = [one for one in dict.fromkeys([*at_table, *company, *ranked]) if one != asker]
    found = await people.get_all(ids)
    names = {
        one: say.plain("report-hidden") if one in hidden else found[one].name(say) for one in ids
    } | at_table
    if wanted:
        ids = [one for one in ids if one in ranked or wanted.casefold() in names[one].casefold()]
    return {one: names[one] for one in ids[:MOST_OFFERED]}
