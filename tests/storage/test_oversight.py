"""Bans on the boards, searching, activity, and deleting old matches."""

from datetime import UTC, datetime

import pytest

from core.progress.periods import DAY
from storage import admin, matches, people, search
from storage.admin import Span
from storage.people import StoredPerson
from storage.progress import boards, ledger
from storage.progress.boards import Board
from tests.core.progress.matches import closed, won_by
from tests.storage.progress.contents import contents
from tests.support.games import Games
from tgbot.features import old_matches
from tgbot.features.old_matches import OldMatches

NAMES = {1: "Ana", 2: "100%_Rui", 3: "ÉVA", 4: "Mariana"}
GROUP = -1001
# A Wednesday.
NOW = datetime(2027, 1, 6, 12, tzinfo=UTC).timestamp()


async def play(database, *days_ago):
    match = won_by(0, tuple(NAMES))
    async with database.write() as connection:
        for one, name in NAMES.items():
            await people.save(connection, StoredPerson(one, name))
        for days in days_ago:
            await ledger.credit(connection, str(days), closed(match, GROUP, NOW - days * DAY))
            await matches.add(
                connection, str(days), closed(match, at=NOW - days * DAY), GROUP, None, None, None
            )


async def totals(database):
    async with database.read() as connection:
        return await contents(connection)


async def test_a_ban_closes_the_ranks_and_lifting_it_restores_them(database):
    await play(database, 1)
    async with database.write() as connection:
        await admin.ban(connection, 1)
    await play(database, 0)
    banned = await totals(database)
    await ledger.rebuild_all(database)
    assert await totals(database) == banned

    async def ranks(connection, board, group):
        page = await boards.ranking(connection, board, group, 1, 1, NOW)
        return {row.person_id: row.rank for row in page.rows}

    every_board = [(board, group) for board in Board for group in (None, GROUP)]
    async with database.write() as connection:
        for board in every_board:
            assert await ranks(connection, *board) == {3: 1, 2: 2, 4: 2}
        await admin.unban(connection, 1)
        for board in every_board:
            assert await ranks(connection, *board) == {1: 1, 3: 1, 2: 3, 4: 3}


async def test_a_search_takes_its_text_as_text(database):
    await play(database, 0)
    expected = {"ANA": [1, 4], "%": [2], "_": [2], "éva": [3], "Mari…": [4], "' OR 1=1\0": []}
    async with database.write() as connection:
        assert {part: await search.named(connection, part, 9) for part in expected} == expected
        await boards.set_hidden(connection, 1, True)
        assert await search.named_on_a_board(connection, "ana", 9) == [4]


@pytest.mark.parametrize(
    ("span", "played"), [(Span.DAY, [1, 1, 0]), (Span.WEEK, [2, 2, 0]), (Span.MONTH, [3, 1, 1])]
)
async def test_activity_counts_each_person_and_match_once(database, span, played):
    await play(database, 40, 8, 3, 1, 0)
    async with database.read() as connection:
        found = [await admin.activity(connection, span, NOW, back) for back in range(3)]
    assert [(one.people, one.matches) for one in found] == [(n and 4, n) for n in played]


async def test_old_matches_go_in_batches_and_totals_stay_whole(database, monkeypatch):
    monkeypatch.setattr(old_matches, "DELETED_AT_ONCE", 2)
    monkeypatch.setattr(old_matches, "PAUSE_SECONDS", 0)
    ages = (35, 34, 33, 32, 31, 29)
    await play(database, *ages)
    before = await totals(database)

    async def kept(days):
        await OldMatches(database, Games(database, calendar=lambda: NOW).runtime, days).tidy()
        async with database.read() as connection:
            return [age for age in ages if await matches.by_id(connection, str(age))]

    assert await kept(None) == list(ages)
    assert await kept(30) == [29]
    assert await totals(database) == before
    await ledger.rebuild_all(database)
    assert await totals(database) == before
