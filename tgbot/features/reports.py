"""Reports of a name or a player: who may send one about whom, and the match that goes with it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TTLCache

from core.progress.periods import HOUR
from core.replay import Replay
from storage import matches, reports, search
from storage.database import Database
from storage.reports import Complaint, Report, Role
from tgbot.locales import Say
from tgbot.locales.names import folded, told_apart
from tgbot.tables.declined import Declined
from tgbot.tables.naming import names_at, names_in
from tgbot.tables.people import Person
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Runtime

MOST_OFFERED = 20
REPORTS_AN_HOUR = 3
MOST_OPEN = 10
REMEMBERED = 2000


class Suspect(NamedTuple):
    id: int
    # As the reporter may see it.
    name: str
    # The match in which the two last met.
    match_id: str | None


class ReportFiled(NamedTuple):
    report: Report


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
        # /forget takes their id off the stored reports, and must not renew their hour.
        self._sent: TTLCache[int, list[Report]] = TTLCache(REMEMBERED, HOUR)

    @property
    def are_read(self) -> bool:
        """With no owners to read it, a report only keeps its two people apart in quick matches."""
        return bool(self._owners)

    @property
    def receipt(self) -> str:
        """The key of what a reporter is told."""
        return "report-sent" if self.are_read else "report-noted"

    async def check(self, reporter: Person, suspect_id: int | None = None) -> None:
        """Raises Declined unless they may send a report, or one about that person."""
        self._people.check_not_banned(reporter.id)
        since = self._runtime.calendar() - HOUR
        async with self._database.read() as connection:
            stored = await reports.sent_by(connection, reporter.id, since)
        if any(one.reported_id == suspect_id for one in stored):
            raise Declined("report-repeated")
        if sum(one.is_open for one in stored) >= MOST_OPEN:
            raise Declined("report-too-many-open", limit=MOST_OPEN)
        recent = {one.id for one in (*stored, *self._sent.get(reporter.id, ())) if one.at >= since}
        if len(recent) >= REPORTS_AN_HOUR:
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
        in_play: dict[int, str] = {}
        for table in self._tables.involving(asker):
            at_table |= (there := names_at(table.state, table.people, say))
            in_play |= {} if table.state.is_lobby else dict.fromkeys(there, table.state.id)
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
            ids = [one for one in ids if one in ranked or folded(wanted) in folded(names[one])]
        return self._offer(
            reporter, {one: names[one] for one in ids[:MOST_OFFERED]}, company | in_play
        )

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
        return self._offer(reporter, names, dict.fromkeys(names, match_id))

    async def file(self, reporter: Person, suspect: Suspect, complaint: Complaint) -> Report:
        about = reporter.id, suspect.id, complaint, suspect.match_id
        report = Report(secrets.token_hex(6), self._runtime.calendar(), *about, self.are_read)
        await self.check(reporter, suspect.id)
        async with self._database.write() as connection:
            if not reporter.is_stored:  # They have been erased since they were asked.
                raise Declined("report-too-old")
            await reports.add(connection, report)
        self._sent[reporter.id] = [*self._sent.get(reporter.id, ()), report][-REPORTS_AN_HOUR:]
        self._runtime.events.publish(ReportFiled(report))
        return report

    async def still_open(self, report_id: str) -> Report:
        async with self._database.read() as connection:
            if report := await reports.open_by_id(connection, report_id):
                return report
        raise Declined("admin-report-closed")

    async def match_of(self, report: Report, say: Say) -> Replay:
        """For an owner. Raises Declined unless the match is over, and was kept."""
        match_id = report.match_id or ""
        async with self._database.read() as connection:
            kept = await reports.kept_match(connection, report.id)
            seats = (await matches.seats_in(connection, [match_id]))[match_id]
        if kept is None:
            is_open = match_id in self._tables.ids()
            raise Declined("admin-match-in-play" if is_open else "admin-match-not-kept")
        found = await self._people.get_all({report.reported_id, *seats})
        names = {seat: found[one].name(say) for one, seat in seats.items()}

        def called(seat: int, role: Role) -> str | None:
            if role is Role.REPORTED:
                return f"🚩 {found[report.reported_id].name(say)}"
            return names.get(seat, say.plain("name-unknown")) if role is Role.OTHER else None

        return Replay(kept.record, tuple(called(*seat) for seat in enumerate(kept.roles)))

    def _offer(
        self, reporter: Person, names: Mapping[int, str], met_at: Mapping[int, str]
    ) -> dict[str, str]:
        """Give each name a ticket, and return the names by ticket. Earlier tickets stop working."""
        unnamed = reporter.say.plain("report-hidden")  # A name may be what they were banned for.
        shown = (unnamed if one in self._people.banned else name for one, name in names.items())
        suspects = map(Suspect, names, told_apart(shown), map(met_at.get, names))
        offered = self._offered[reporter.id] = {secrets.token_hex(4): one for one in suspects}
        return {ticket: suspect.name for ticket, suspect in offered.items()}
