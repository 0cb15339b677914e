"""A forfeit, from the table that closes to every record of it."""

import json
from dataclasses import replace

import pytest
from sqlalchemy import null, select, update

from core.kinds import Kind
from core.match import step_away
from core.options import Options
from core.outcome import Verdict
from storage import history, people, schema
from storage.people import StoredPerson
from storage.progress import overview
from storage.seasons import standings
from storage.seasons.standings import Season
from tests.core.progress.matches import ANA, EVA, FOUR, IVO, NOON, RUI, dealt, with_change, won_by
from tests.support.games import Games
from tgbot.tables.store import Store
from tgbot.tables.table import Table, close
from tgbot.tables.view import Ending, Fixture, Group

WON, LOST, LEFT, FORFEITED, NOTHING = Verdict
GROUP = Group(-1)
NOBODY_KEPT = (None,) * 4


def closed_table(match, ending, kept=NOBODY_KEPT, entered=()):
    fixture = Fixture("cup", 1, 3, 600, 90, kept, entered)
    table = Table(Kind.TOURNAMENT, match, Options(), "en", "classic", GROUP, fixture=fixture)
    return close(replace(table, version=1), ending)


def won_by_the_absent():
    """Ana never moves, Eva never comes, and their computers win the cards."""
    match = with_change(won_by(0, (ANA, RUI, None, IVO)), step_away, ANA, at_move=0)
    return closed_table(match, Ending.FINISHED, kept=(None, None, EVA, None))


async def as_stored_by_1_1(connection):
    state = json.loads(await connection.scalar(select(schema.tables.c.state)))
    del state["outcome"]
    await connection.execute(update(schema.tables).values(state=json.dumps(state)))
    for table in (schema.closed_matches, schema.matches):
        await connection.execute(update(table).values(outcome=null()))


@pytest.mark.parametrize("is_from_1_1", [False, True])
async def test_a_forfeit_is_the_same_in_every_record(database, is_from_1_1):
    table = won_by_the_absent()
    async with database.write() as connection:
        for person in FOUR:
            await people.save(connection, StoredPerson(person))
    await Store(database, lambda: NOON).save(table)
    if is_from_1_1:
        async with database.write() as connection:
            await as_stored_by_1_1(connection)

    games = Games(database, calendar=lambda: NOON)
    await games.resume()
    await games.rewards.settled()
    await games.close()
    async with database.read() as connection:
        recent = [(await overview.stats(connection, one, NOON)).recent for one in FOUR]
        (past,) = (await history.page(connection, GROUP.id)).items
        season = await standings.page(connection, Season(GROUP.id, 202603, True), None, 1)
    assert recent == [(FORFEITED,), (WON,), (FORFEITED,), (WON,)]
    assert (past.outcome.winner, past.outcome.forfeited, past.outcome.played) == (1, (0,), (1, 3))
    assert [(line.people, line.figures) for line in season.lines] == [
        ((RUI, IVO), (1, 1, 0, 0, 0)),
        ((ANA, EVA), (1, 0, 0, 0, 1)),
    ]


def test_a_pair_whose_people_all_withdrew_forfeits_and_a_pair_of_computers_does_not():
    match = step_away(dealt((ANA, None, None, None)), ANA)
    assert closed_table(match, Ending.UNATTENDED, entered=(0,)).outcome.winner == 1
    assert closed_table(match, Ending.UNATTENDED, entered=(0, 1)).outcome.forfeited == (0, 1)


def test_nobody_forfeits_a_match_that_is_called_off():
    outcome = closed_table(step_away(dealt((ANA, RUI, None, None)), ANA), Ending.ENDED).outcome
    assert (outcome.has_result, outcome.verdicts) == (False, (NOTHING, NOTHING, None, None))
