"""The matches that an earlier release stored count for the season, on both databases."""

import pytest

from core.progress.periods import DAY
from storage import history
from storage.database import Database
from storage.engines import sqlite_file
from storage.seasons import backlog
from tests.end_to_end.test_ranking import turn
from tests.end_to_end.test_upgrades import load_database
from tests.support.dump_release import Cast
from tests.support.players import ask, open_lobby
from tests.support.watching import eventually

pytestmark = pytest.mark.unmigrated


@pytest.fixture
def bot_database(database_url):
    return database_url


@pytest.fixture
def released(request, database_url):
    load_database(request, database_url)


async def start_a_month_later(bot, group):
    """Returns the score of the group's last match, once all have been counted."""
    database = Database(bot.database_url)

    async def is_counted():
        async with database.read() as connection:
            return await backlog.is_empty(connection)

    await bot.start()
    await eventually(is_counted)
    async with database.read() as connection:
        past = (await history.page(connection, group.id)).items[0]
    await database.close()
    bot.now = lambda: past.ended_at + 31 * DAY
    return "{1}–{0}".format(*past.outcome.scores)


async def last_months_results(person, group):
    board = await ask(person, "/ranking", to=group, button="Results")
    for label in ("Results", "«"):
        await turn(person, board, label)
    return board


@pytest.mark.parametrize("released", ["1.0"], indirect=True)
async def test_a_match_of_four_counts_for_people_and_pairs(released, group, friends, idle_bot):
    ana = friends[0]
    score = await start_a_month_later(idle_bot, group)
    board = await last_months_results(ana, group)
    assert f"🥇 Rui · 1/1 · {score}" in board.text
    await turn(ana, board, "Pairs")
    assert f"🥇 Rui and Tiago · 1/1 · {score}" in board.text
    assert "Rui · 0–1" in (await ask(ana, "/stats", "XP")).text
    assert "Rui and Tiago" in (await ask(ana, "/history", "you lost")).text


@pytest.mark.parametrize("released", ["1.0-in-play"], indirect=True)
async def test_a_match_with_computers_counts_and_its_winner_is_told(released, telegram, idle_bot):
    cast = Cast(telegram)
    group, marta = cast.finished, cast.family[0]
    await start_a_month_later(idle_bot, group)
    # The two dumps were made from different evenings.
    figures = "1/1 · 163–0" if sqlite_file(idle_bot.database_url) else "1/2 · 74–39"
    assert f"🥇 Vasco · {figures}" in (await last_months_results(marta, group)).text
    await open_lobby(group, marta)
    await group.wait_for("Vasco won 1 of")
