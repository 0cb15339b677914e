"""What an earlier release wrote still opens, and its matches finish."""

import sqlite3
from contextlib import closing

import pytest

from storage import migrations, people, tables
from storage.engines import create_engine, sqlite_file
from storage.people import StoredPerson
from tests.support.dump_release import DUMPS
from tests.support.players import ask, play_together
from tests.support.tables import last_card, record_of, stored_table, table_of
from tests.support.watching import screens_show
from tgbot.tables import codec

RELEASES = ["1.0"]


@pytest.fixture
def bot_database(database_url):
    return database_url


@pytest.fixture(params=RELEASES)
def released_database(request, database_url):
    file = sqlite_file(database_url)
    dump = DUMPS / f"{request.param}.{'sqlite' if file else 'postgres'}.sql"
    sql = dump.read_text(encoding="utf-8")
    if file:
        with closing(sqlite3.connect(file)) as database:
            database.executescript(sql)
    else:
        request.getfixturevalue("postgres").execute(database_url, sql)


async def test_a_released_database_keeps_its_progress_and_finishes_its_match(
    released_database, group, friends, bot
):
    match = (await stored_table(bot)).match
    assert match.record.moves
    await screens_show(match, group, friends)
    assert (await ask(friends[0], "/replay", to=group)).document
    await play_together(*friends)
    records = [await record_of(bot, person) for person in friends]
    assert [matches for matches, _ in records] == [2, 2, 2, 2]
    assert sum(wins for _, wins in records) == 4


async def test_the_first_schema_upgrades_with_its_running_match(
    idle_bot, database_url, group, friends
):
    table, engine = table_of(group, last_card(friends)), create_engine(database_url)
    async with engine.begin() as connection:
        await connection.run_sync(migrations.upgrade, "0001")
        await tables.save(connection, table.id, 1, codec.dump(table))
        for one in friends:
            await people.save(connection, StoredPerson(one.id, one.name, reachable=True))
    await engine.dispose()

    await idle_bot.start()
    await play_together(*friends)
    assert await record_of(idle_bot, friends[0]) == (1, 1)
