"""Every table is covered by /export, /forget, retention, a group's new id and `maumau move`.

The tables are those that the database has, so one that no module knows of is found too.
"""

import json
from pathlib import Path

import pytest
from sqlalchemy import select

from core.progress.periods import DAY
from storage import personal_data
from storage.contents import VERSION_TABLE
from storage.copier import tables_in
from storage.database import Database
from storage.move import move
from tests.support.every_table import fill_the_rest, fill_with_measures, fill_with_play
from tests.support.games import Games
from tgbot.features.old_matches import OldMatches
from tgbot.tables.people import People
from tgbot.tables.preferences import Preferences
from tgbot.tables.runtime import Events

DOCS = Path(__file__).parents[2] / "docs"
ANA, RUI, EVA, JOE = EVERYONE = tuple(range(7_000_000_001, 7_000_000_005))
GROUP, NOW = -1_002_000_000_001, 1_790_000_000

# A new table fails these tests until it is filled in `every_table`, and is listed here or covered.
NOBODYS = {
    *("leader", "pictures", "maintenance", "credited_matches", "score_counts"),
    *("announced_seasons", "season_backlog"),
}
# /export takes these from the running tables, and /forget waits until the person has no seat.
# A relayed update is gone as soon as it has been handled.
IN_PLAY = {"tables", "open_tournaments", "relay"}
UNTIL_PAID = {"closed_matches"}
OWNERS_DECISIONS = {"bans", "given_names", "measures", "owner_menus"}
UNTIL_DEALT_WITH = {"reports"}
# Their people are in `match_seats` and `tournament_places`.
FINISHED = {"matches", "tournaments"}
RETAINED = FINISHED | {"match_seats", "tournament_places"}
# What outlives the retention period, though it names a match or a tournament.
LEDGER = {"results", "credited_matches", "trophies", "quick_leavers"}


async def fill(database):
    async with database.write() as connection:
        await fill_with_play(connection, dict.fromkeys(EVERYONE, "Someone"), GROUP, NOW)
        await fill_with_measures(connection, EVERYONE, NOW)
        await fill_the_rest(connection, NOW)


@pytest.fixture
async def full(database):
    await fill(database)
    return database


async def contents(database):
    """Each table's rows, as text."""
    async with database.read() as connection:
        tables = await connection.run_sync(tables_in)
        del tables[VERSION_TABLE]
        return {
            name: sorted(str(tuple(row)) for row in await connection.execute(select(table)))
            for name, table in tables.items()
        }


async def tables_naming(database, *ids):
    stored = await contents(database)
    return {name for name in stored if any(repr(one) in row for one in ids for row in stored[name])}


async def test_every_table_is_filled_here_and_described_in_the_docs(full):
    stored = await contents(full)
    assert [name for name in stored if not stored[name]] == []
    docs = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    assert [name for name in stored if f"`{name}`" not in docs] == []


async def test_an_export_has_rows_of_every_table_and_nobody_elses_id(full):
    async with full.read() as connection:
        exported, nobodys = (
            await personal_data.export(connection, ANA),
            await personal_data.export(connection, 1),
        )
    personal = set(await contents(full)) - NOBODYS - IN_PLAY
    assert {name for name in exported if exported[name]} == personal
    assert not [one for one in (RUI, EVA, JOE) if str(one) in json.dumps(exported)]
    assert [row["taken_by_you"] for row in exported["measures"]] == [False, True]
    assert not any(nobodys.values())


async def test_forgetting_leaves_an_id_only_where_it_must_stay(full):
    everywhere = set(await contents(full)) - NOBODYS - IN_PLAY - FINISHED
    people = People(full, Events())
    # A pair's row has one of them first, and the other second.
    for one, gone_with_their_partner in ((ANA, set()), (JOE, {"quick_waits"})):
        assert await tables_naming(full, one) == everywhere - gone_with_their_partner
        await people.forget(await people.get(one))
        assert await tables_naming(full, one) == OWNERS_DECISIONS | UNTIL_PAID | UNTIL_DEALT_WITH
    assert await tables_naming(full, RUI) == everywhere


async def test_a_groups_new_id_replaces_the_old_everywhere(full):
    before = await tables_naming(full, GROUP)
    await Preferences(full).move(GROUP, GROUP - 1)
    assert await tables_naming(full, GROUP) == set()
    assert await tables_naming(full, GROUP - 1) == before


async def test_retention_empties_its_tables_and_touches_no_other(full):
    before = await contents(full)
    await OldMatches(full, Games(full, calendar=lambda: NOW + 2 * DAY).runtime, 1).tidy()
    assert await contents(full) == before | {name: [] for name in (*RETAINED, "season_backlog")}
    assert await tables_naming(full, "played", "cup") == LEDGER


@pytest.mark.parametrize("step", [1, -1], ids=["to postgres", "to sqlite"])
@pytest.mark.unmigrated
async def test_a_move_takes_every_row(sqlite_url, postgres_url, step):
    urls = (sqlite_url, postgres_url)[::step]
    source, target = map(Database, urls)
    assert await source.try_to_lead()
    await fill(source)
    before = await contents(source)
    await source.close()
    await move(*urls, lambda step, total: lambda done: None)
    after = await contents(target)
    await target.close()
    assert after.pop("leader") != before.pop("leader")
    assert after == before
