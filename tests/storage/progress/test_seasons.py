"""Groups' seasons, rivals and history, on both databases."""

from itertools import count

import pytest
from sqlalchemy import delete, insert, null, select, update

from core.outcome import decide
from core.seats import leave
from storage import admin, chats, history, matches, people, personal_data, schema, tournaments
from storage.history import PastTournament
from storage.outcomes import replayed_score
from storage.people import StoredPerson
from storage.progress import boards, ledger, overview
from storage.progress.boards import Board
from storage.progress.ledger import rebuild
from storage.schema import credited_matches, rivalries, season_backlog, season_rows
from storage.seasons import backlog, standings
from storage.seasons.standings import Season
from storage.tournaments import Finished, Place
from tests.core.progress.matches import (
    ALONE,
    ANA,
    EVA,
    FOUR,
    IVO,
    NOON,
    RUI,
    closed,
    dealt,
    utc,
    with_change,
    won_by,
)
from tests.storage.progress.conftest import GROUP

JANUARY, MARCH, APRIL = 202601, 202603, 202604
IN_JANUARY = utc("2026-01-31 23:59")


@pytest.fixture
def play(connection):
    """Stores and credits a match, as its closing does. Their ids are m0, m1 and so on."""
    numbers = count()

    async def play(match, *, group=GROUP, at=NOON, kind=None):
        match_id = f"m{next(numbers)}"
        await matches.add(connection, match_id, closed(match, at=at), group or 0, None, kind, None)
        await ledger.credit(connection, match_id, closed(match, group, at))

    return play


async def table(connection, *, of_pairs=False, month=MARCH, group=GROUP):
    """Rank, played and won, by person or pair."""
    page = await standings.page(connection, Season(group, month, of_pairs), None, 1)
    return {line.people: (line.rank, *line.figures[:2]) for line in page.lines}


async def rivals_of(connection, person):
    return dict((await overview.stats(connection, person, NOON)).rivals)


async def counted(connection):
    return [sorted(await connection.execute(select(one))) for one in (season_rows, rivalries)]


def ids(page):
    return [(item[0] if isinstance(item, PastTournament) else item).id for item in page.items]


async def test_wins_rank_first_and_equals_share_a_rank(connection, play):
    for team in (0, 0, 1):
        await play(won_by(team))
    await play(won_by(0, ALONE))
    await play(won_by(1), group=GROUP - 1)
    await ledger.credit(connection, "m0", closed(won_by(0), GROUP, NOON))
    best, rest = (1, 3, 2), (3, 3, 1)
    assert await table(connection) == {(ANA,): best, (EVA,): best, (RUI,): rest, (IVO,): rest}
    assert await table(connection, of_pairs=True) == {(ANA, EVA): best, (RUI, IVO): (2, 3, 1)}
    own = (await standings.page(connection, Season(GROUP, MARCH, True), IVO, 1)).own
    scores = [won_by(team).game.scores for team in (0, 0, 1)]
    assert own.figures[2:4] == (sum(one[1] for one in scores), sum(one[0] for one in scores))


async def test_a_rank_holds_across_pages(connection, play):
    crowd = range(1, 25)
    for one in crowd:
        await people.save(connection, StoredPerson(one))
    for first in crowd[::4]:
        await play(won_by(0, tuple(range(first, first + 4))))
    season = Season(GROUP, MARCH, of_pairs=False)
    pages = [await standings.page(connection, season, RUI, number) for number in (-1, 2, 99)]
    lines = [line for page in pages for line in page.lines]
    assert [line.rank for line in lines] == [1] * 12 + [13] * 12
    assert sorted(line.people[0] for line in lines) == list(crowd)
    assert {page.own.rank for page in pages} == {13}


async def test_earlier_months_are_kept_and_the_last_is_announced_once(connection, play):
    await play(won_by(1), at=IN_JANUARY)
    await play(won_by(0))
    page = await standings.page(connection, Season(GROUP, 202602, False), ANA, 1)
    assert (page.lines, page.earlier, page.later) == ((), JANUARY, MARCH)
    assert await standings.unannounced_winners(connection, GROUP, JANUARY) is None
    won = await standings.unannounced_winners(connection, GROUP, MARCH)
    assert (won.month, [line.people for line in won.pairs]) == (JANUARY, [(RUI, IVO)])
    assert [await standings.claim_announcement(connection, GROUP, JANUARY) for _ in "12"] == [
        True,
        False,
    ]
    assert await standings.unannounced_winners(connection, GROUP, MARCH) is None
    assert (await standings.unannounced_winners(connection, GROUP, APRIL)).month == MARCH


async def test_someone_banned_leaves_the_tables_and_the_rivals_until_unbanned(connection, play):
    await play(won_by(0))
    before = await table(connection)
    await admin.ban(connection, ANA)
    assert await table(connection) == {(EVA,): (1, 1, 1), (RUI,): (2, 1, 0), (IVO,): (2, 1, 0)}
    assert await table(connection, of_pairs=True) == {(RUI, IVO): (1, 1, 0)}
    assert list(await rivals_of(connection, RUI)) == [EVA]
    won = await standings.unannounced_winners(connection, GROUP, APRIL)
    assert ([line.people for line in won.people], won.pairs) == ([(EVA,)], ())
    await admin.unban(connection, ANA)
    assert await table(connection) == before


async def test_a_new_id_takes_the_seasons_with_it_and_what_was_announced(connection, play):
    await play(won_by(0))
    await play(won_by(0), group=GROUP - 1)
    await standings.claim_announcement(connection, GROUP, MARCH)
    for _ in range(2):
        await chats.move_group(connection, GROUP, GROUP - 1)
    assert await table(connection) == {}
    assert (await table(connection, group=GROUP - 1))[ANA,] == (1, 2, 2)
    assert await standings.unannounced_winners(connection, GROUP - 1, APRIL) is None


async def test_the_most_frequent_rival_comes_first(connection, play):
    await play(won_by(0))
    await play(won_by(1, (ANA, IVO)), group=None, kind="invited")
    assert list((await rivals_of(connection, ANA)).items()) == [(IVO, (2, 1, 1)), (RUI, (1, 1, 0))]


async def test_strangers_become_neither_rivals_nor_partners(connection, play):
    await play(won_by(0), group=None, kind="quick")
    stats = await overview.stats(connection, ANA, NOON)
    assert (stats.career.wins, stats.rivals, stats.best_partner_id) == (1, (), None)


async def test_a_trophy_shows_and_its_coins_outlive_a_rebuild(connection, play):
    await play(won_by(0))
    await tournaments.award_trophies(connection, "cup", {ANA: 40}, NOON)
    before = await overview.stats(connection, ANA, NOON)
    await rebuild(connection, FOUR)
    assert await overview.stats(connection, ANA, NOON) == before
    assert before.trophies == 1


@pytest.mark.parametrize("record", ["kept", "deleted", "damaged"])
async def test_a_match_from_before_seasons_counts_as_a_new_one_would(connection, play, record):
    await play(won_by(0))
    await play(won_by(1), at=IN_JANUARY)
    await play(won_by(0, ALONE))
    as_new = await counted(connection)
    for one in (season_rows, rivalries):
        await connection.execute(delete(one))
    listing = insert(season_backlog).from_select(["match_id"], select(credited_matches))
    await connection.execute(listing)
    if record == "deleted":
        await matches.delete_older(connection, NOON + 1, 9)
    elif record == "damaged":
        await connection.execute(update(schema.matches).values(record={"seed": 1}))

    records = await backlog.next_matches(connection, 9)
    for _ in range(2):
        await backlog.count(
            connection, {one: it and replayed_score(it) for one, it in records.items()}
        )
    assert await counted(connection) == as_new
    assert await backlog.is_empty(connection)


@pytest.mark.parametrize("chat", [GROUP, ANA])
async def test_history_pages_both_ways_and_holds_still_as_matches_arrive(connection, play, chat):
    for second in (0, 1, 1, 1, 1, 1, 2, 4, 5, 6):
        await play(won_by(0), at=NOON + second)
    await tournaments.add(connection, Finished("cup", GROUP, NOON + 3, 3, 2), [Place(ANA, 1, 3)])
    await play(won_by(0, (RUI, IVO)), group=GROUP - 1)
    first = await history.page(connection, chat)
    assert (ids(first), first.newer) == (["m9", "m8", "m7", "cup", "m6"], None)

    await play(won_by(0), at=NOON + 7)
    second = await history.page(connection, chat, first.older)
    last = await history.page(connection, chat, second.older)
    assert (ids(second), ids(last), last.older) == (["m5", "m4", "m3", "m2", "m1"], ["m0"], None)
    assert await history.page(connection, chat, last.newer, older=False) == second
    assert ids(await history.page(connection, chat, second.newer, older=False)) == ids(first)
    assert ids(await history.page(connection, chat, first.older._replace(at=0.0)))[0] == "m11"


@pytest.mark.parametrize("release", ["1.0", "1.1"])
async def test_an_earlier_releases_match_has_its_outcome_whoever_is_forgotten(
    connection, play, release
):
    match = with_change(won_by(0), leave, ANA)
    await play(match)
    score = replayed_score(match.record) if release == "1.1" else null()
    await connection.execute(update(schema.matches).values(outcome=null(), final_score=score))
    for forgotten in (RUI, ANA, EVA):
        assert (await matches.by_id(connection, "m0")).outcome == decide(match)
        await personal_data.forget(connection, forgotten)
    assert (await matches.by_id(connection, "m0")).stayed == (None, None, None, IVO)


async def test_a_leaver_ranks_below_anyone_who_stayed_and_lost(connection, play):
    await play(won_by(0, (ANA, RUI)))
    await play(leave(dealt((ANA, EVA)), EVA))
    await play(with_change(won_by(1, (ANA, IVO)), leave, IVO))
    ranks = {person: line[0] for (person,), line in (await table(connection)).items()}
    assert ranks == {ANA: 1, RUI: 2, EVA: 3, IVO: 4}
    assert (await standings.page(connection, Season(GROUP, MARCH, False), EVA, 1)).own.rank == 3


async def test_a_match_cut_short_is_in_the_history_only_of_those_it_counts_for(connection, play):
    await play(dealt(FOUR))
    await play(leave(dealt(FOUR), ANA))
    pages = [ids(await history.page(connection, chat)) for chat in (GROUP, ANA, RUI)]
    assert pages == [["m1"], ["m1"], []]
    assert await matches.latest_of(connection, ANA) is None


async def test_the_same_rivals_fourth_match_in_a_day_is_not_rated(connection, play):
    duel, midnight = won_by(0, (ANA, RUI)), utc("2026-03-12 00:00")
    for match in (duel, won_by(1, (RUI, ANA)), duel, duel, leave(dealt((ANA, RUI)), RUI)):
        await play(match)
    await play(won_by(0, (ANA, EVA)), at=midnight - 1)
    await play(duel, at=midnight)
    lines = select(schema.results.c["person_id", "gain"]).order_by(schema.results.c.id)
    lines = (await connection.execute(lines)).all()
    assert [gain["unrated"] for one, gain in lines if one == RUI] == [
        *[None] * 3,
        *["repeated"] * 2,
        None,
    ]
    before = await overview.stats(connection, ANA, midnight)
    assert (before.career.wins, len(before.ratings)) == (6, 5)
    await rebuild(connection, FOUR)
    assert await overview.stats(connection, ANA, midnight) == before


async def test_a_rival_who_is_erased_and_comes_back_is_still_the_same_rival(connection, play):
    for _ in range(4):
        await play(won_by(0, (ANA, RUI)))
        await personal_data.forget(connection, RUI)
        await people.save(connection, StoredPerson(RUI))
    assert len((await overview.stats(connection, ANA, NOON)).ratings) == 3


async def test_a_rivals_erasure_leaves_matches_against_others_rated(connection, play):
    await play(won_by(0, (EVA, IVO)))
    for _ in range(3):
        await play(won_by(0, (ANA, RUI)))
    await personal_data.forget(connection, RUI)
    await play(won_by(0, (ANA, EVA)))
    assert len((await overview.stats(connection, ANA, NOON)).ratings) == 4


async def test_whoever_outlasts_a_leaver_is_above_them_on_every_board(connection, play):
    await play(with_change(won_by(1, (ANA, RUI)), leave, RUI))
    for board in Board:
        page = await boards.ranking(connection, board, GROUP, ANA, 1, NOON)
        assert (page.rows[0].person_id, page.own.rank) == (ANA, 1)
        assert [row.rank for row in page.rows[1:]] in ([], [2])


async def test_deleting_old_matches_empties_the_history_and_keeps_the_season(connection, play):
    await play(won_by(0))
    before = await counted(connection)
    await matches.delete_older(connection, NOON + 1, 9)
    assert [ids(await history.page(connection, chat)) for chat in (GROUP, ANA)] == [[], []]
    assert await counted(connection) == before
