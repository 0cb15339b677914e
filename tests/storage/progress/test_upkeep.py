from dataclasses import replace

import pytest
from sqlalchemy import delete, update

from core.progress.periods import DAY
from core.seats import leave, remove
from storage import chats, people, personal_data
from storage.people import StoredPerson
from storage.progress import boards, ledger, overview, wardrobe
from storage.progress.boards import Board
from storage.progress.wardrobe import Purchase
from storage.schema import careers, score_counts, scores
from tests.core.progress.matches import (
    ALONE,
    ANA,
    EVA,
    FOUR,
    NOON,
    RUI,
    closed,
    with_change,
    won_by,
)
from tests.storage.progress.conftest import GROUP
from tests.storage.progress.contents import contents

NEW_GROUP = -100_987_654_321


@pytest.fixture
async def history(connection, credit):
    """Matches in two groups and in private, over two months, with a purchase in between."""
    await credit(won_by(0))
    await credit(won_by(0), now=NOON + DAY)
    assert await wardrobe.buy(connection, ANA, "clover") is Purchase.BOUGHT
    await boards.set_hidden(connection, ANA, True)
    await credit(with_change(won_by(1), leave, RUI), group=NEW_GROUP, now=NOON + DAY)
    await credit(won_by(1, ALONE), group=None, now=NOON + 30 * DAY)


def mentions(stored, person):
    columns = ("person_id", "partner_id")
    return {
        table
        for table, rows in stored.items()
        if any(getattr(row, column, None) == person for row in rows for column in columns)
    }


@pytest.mark.usefixtures("history")
async def test_lost_or_wrong_totals_are_rebuilt_from_the_ledger(connection):
    stored = await contents(connection)
    await connection.execute(delete(scores).filter_by(group_id=GROUP))
    await connection.execute(delete(careers).filter_by(person_id=ANA))
    await connection.execute(update(careers).values(xp=1, coins=9999))
    await connection.execute(update(scores).filter_by(group_id=NEW_GROUP).values(score=1))
    await ledger.rebuild(connection, FOUR)
    assert await contents(connection) == stored


async def test_everyone_is_rebuilt_however_many_transactions_it_takes(database):
    async with database.write() as connection:
        for first in range(1, 49, 4):
            players = tuple(replace(one, id=first + one.seat) for one in won_by(0).players)
            for player in players:
                await people.save(connection, StoredPerson(player.id))
            match = replace(won_by(0), players=players)
            await ledger.credit(connection, str(first), closed(match, GROUP, NOON))
        stored = await contents(connection)
        await connection.execute(delete(careers))
        await connection.execute(update(scores).values(score=1))
        await connection.execute(update(score_counts).values(people=9))
    await ledger.rebuild_all(database)
    async with database.read() as connection:
        assert await contents(connection) == stored


@pytest.mark.usefixtures("history")
async def test_forgetting_erases_a_person_and_leaves_the_others_whole(connection):
    stored, partners = await contents(connection), await overview.stats(connection, EVA, NOON)
    assert mentions(stored, ANA) == set(stored) - {"credited_matches", "score_counts"}
    await personal_data.forget(connection, ANA)
    assert not mentions(await contents(connection), ANA)
    board = await boards.ranking(connection, Board.MONTH, None, EVA, 1, NOON)
    assert (board.own.rank, len(board.rows)) == (1, 3)

    await ledger.rebuild(connection, FOUR)
    after = await overview.stats(connection, EVA, NOON)
    assert (after.career, after.recent) == (partners.career, partners.recent)
    assert after.ratings == partners.ratings
    assert (partners.best_partner_id, after.best_partner_id) == (ANA, None)


async def test_a_match_that_ends_later_stores_nothing_of_the_forgotten(connection, credit):
    await personal_data.forget(connection, ANA)
    for change in (leave, remove):
        assert set(await credit(with_change(won_by(0), change, ANA))) == set(FOUR) - {ANA}
    assert not mentions(await contents(connection), ANA)


@pytest.mark.usefixtures("history")
async def test_a_groups_boards_follow_it_once_and_merge_with_what_is_there(connection):
    async def listed(group, board=Board.MONTH):
        page = await boards.ranking(connection, board, group, ANA, 1, NOON)
        return {row.person_id: row.score for row in page.rows}

    old, new = await listed(GROUP), await listed(NEW_GROUP)
    for _ in range(2):
        await chats.move_group(connection, GROUP, NEW_GROUP)
    assert await listed(NEW_GROUP) == {one: old[one] + new.get(one, 0) for one in FOUR}
    assert await listed(NEW_GROUP, Board.SKILL) == await listed(None, Board.SKILL)
    assert await listed(GROUP) == await listed(GROUP, Board.SKILL) == {}

    moved = await contents(connection)
    await ledger.rebuild(connection, FOUR)
    assert await contents(connection) == moved
