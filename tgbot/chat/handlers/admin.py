"""/admin and its pages, which change nothing. The routes let only owners in."""

import re
from math import ceil

from storage import search
from storage.admin import Span, activity, count_measures, latest_measures
from storage.database import Database
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.hosting import Gauges
from tgbot.chat.handlers.requests import Request, Tap, Text
from tgbot.chat.screens import admin, owner_buttons
from tgbot.chat.screens.admin import ListedTable, Profile
from tgbot.chat.screens.overview import overview_screen
from tgbot.chat.screens.screen import Screen
from tgbot.locales import Say
from tgbot.tables.audience import TableHandle
from tgbot.tables.capacity import Capacity
from tgbot.tables.declined import Declined
from tgbot.tables.people import People
from tgbot.tables.registry import Registry

CHARTED_SPANS = 8
PAGE_SIZE = 8
MOST_FOUND = 20


class Profiles:
    def __init__(self, people: People, tables: Registry) -> None:
        self._people = people
        self._tables = tables

    async def of(self, say: Say, *ids: int) -> list[Profile]:
        found = await self._people.get_all(ids)
        await self._tables.wake(*ids)
        return [
            Profile(
                one,
                found[one].name(say),
                is_stored=found[one].is_stored,
                is_banned=one in self._people.banned,
                has_given_name=one in self._people.given_names,
                table_id=next((table.state.id for table in self._tables.seats_of(one)), None),
            )
            for one in dict.fromkeys(ids)
        ]

    async def screen(self, say: Say, person_id: int, heading: str | None = None) -> Screen:
        (profile,) = await self.of(say, person_id)
        return admin.person_screen(say, profile, heading)


async def show(
    text: Text, database: Database, profiles: Profiles, gauges: Gauges, capacity: Capacity
) -> None:
    if not text.argument:
        text.reply(await _overview(text, Span.DAY, database, gauges, capacity), "admin")
        return
    async with database.read() as connection:
        found = await search.named(connection, text.argument, MOST_FOUND)
    # A name can be digits, even someone else's id.
    if _is_id(text.argument):
        found.insert(0, int(text.argument))
    if len(found) == 1:
        text.reply(await profiles.screen(text.say, found[0]))
    else:
        heading = text.say("admin-found" if found else "admin-none-found")
        text.reply(admin.people_screen(text.say, heading, await profiles.of(text.say, *found)))


@on_tap
async def turn_chart(
    tap: Tap[owner_buttons.Overview], database: Database, gauges: Gauges, capacity: Capacity
) -> None:
    tap.rewrite(await _overview(tap, tap.button.span, database, gauges, capacity))


@on_tap
async def find_people(
    tap: Tap[owner_buttons.FindPeople], database: Database, profiles: Profiles
) -> None:
    async with database.read() as connection:
        leaders = await search.leaders(connection, tap.person.id, tap.at)
    listed = await profiles.of(tap.say, *leaders)
    heading = tap.say("admin-leaders" if listed else "ranking-empty-month")
    tap.reply(admin.people_screen(tap.say, heading, listed))


@on_tap
async def show_person(tap: Tap[owner_buttons.ShowPerson], profiles: Profiles) -> None:
    tap.reply(await profiles.screen(tap.say, person_id_in(str(tap.button.person))))


@on_tap
async def show_tables(tap: Tap[owner_buttons.OpenTables], tables: Registry) -> None:
    ids = tables.ids()
    page, pages = _nearest_page(tap.button.page, len(ids))
    wanted = ids[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    await tables.wake(*wanted)
    shown = filter(None, map(tables.by_id, wanted))
    screen = admin.tables_screen(tap.say, [listed(tap.say, one) for one in shown], page, pages)
    _turn(tap, screen)


@on_tap
async def show_record(tap: Tap[owner_buttons.Record], database: Database) -> None:
    async with database.read() as connection:
        page, pages = _nearest_page(tap.button.page, await count_measures(connection))
        entries = await latest_measures(connection, PAGE_SIZE, (page - 1) * PAGE_SIZE)
    _turn(tap, admin.record_screen(tap.say, entries, page, pages))


def listed(say: Say, table: TableHandle) -> ListedTable:
    state = table.state
    names = [person.name(say) for person in table.people.values() if person.id in state.seated]
    return ListedTable(state.id, state.group.id if state.group else None, state.round, names)


def person_id_in(text: str) -> int:
    if not _is_id(text):
        raise Declined("admin-needs-id")
    return int(text)


def _is_id(text: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,15}", text))


def _nearest_page(wanted: int, rows: int) -> tuple[int, int]:
    pages = max(1, ceil(rows / PAGE_SIZE))
    return min(max(wanted, 1), pages), pages


def _turn(tap: Tap[owner_buttons.OpenTables | owner_buttons.Record], screen: Screen) -> None:
    """Page 0 is the way in from the chart, which stays."""
    if tap.button.page:
        tap.rewrite(screen)
    else:
        tap.reply(screen)


async def _overview(
    request: Request, span: Span, database: Database, gauges: Gauges, capacity: Capacity
) -> Screen:
    history = []
    for spans_back in reversed(range(CHARTED_SPANS)):
        # Each has its own time limit, since a busy month is many rows.
        async with database.read() as connection:
            history.append(await activity(connection, span, request.at, spans_back))
    is_on = capacity.is_in_maintenance
    return overview_screen(request.say, span, history, gauges.load(), in_maintenance=is_on)
