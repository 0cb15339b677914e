from random import Random

from core.outcome import Verdict
from core.progress.career import Career, Result
from core.progress.gain import Gain
from core.progress.skill import Skill
from storage import people
from storage.people import StoredPerson
from storage.progress import boards
from storage.progress.boards import Board, Page, Row
from storage.progress.ledger import Line, record
from tests.core.progress.matches import ALONE, ANA, EVA, FOUR, NOON, RUI, utc, won_by
from tests.storage.progress.conftest import GROUP


async def page(connection, board=Board.MONTH, group=None, asker=ANA, number=1, now=NOON):
    return await boards.ranking(connection, board, group, asker, number, now)


async def test_an_empty_board_has_one_page_and_the_askers_row(connection):
    for board in Board:
        assert await page(connection, board) == Page((), Row(None, ANA, None), 1, 1, hidden=False)


async def test_pages_list_everyone_once_and_equal_scores_share_a_rank(connection):
    rng = Random(0)
    worth = {person: rng.randint(1, 6) for person in range(1, 48)}
    results = {
        person: Result(NOON, Verdict.WON, Gain(1, 1, xp), skill=Skill(xp, 1))
        for person, xp in worth.items()
    }
    lines = [Line("match", person, GROUP, result) for person, result in results.items()]
    await record(connection, dict.fromkeys(worth, Career()), lines)
    ranks = {one: 1 + sum(other > worth[one] for other in worth.values()) for one in worth}

    for board in Board:
        for group in (None, GROUP):
            pages = [await page(connection, board, group, 9 * n, n) for n in range(1, 6)]
            assert [(one.pages, len(one.rows)) for one in pages] == [(5, 10)] * 4 + [(5, 7)]
            rows = [row for one in pages for row in one.rows]
            assert [row.rank for row in rows] == sorted(ranks.values())
            assert {row.person_id: row.rank for row in rows} == ranks
            assert all(one.own in rows and one.own.person_id == 9 * one.number for one in pages)
    outside = [await page(connection, asker=99, number=number) for number in (-3, 0, 6, 10**30)]
    assert [one.number for one in outside] == [1, 1, 5, 5]


async def test_a_groups_board_has_its_own_xp_and_its_own_players(connection, credit):
    here = await credit(won_by(0, (ANA, RUI)))
    elsewhere = await credit(won_by(0), group=-7)
    alone = await credit(won_by(0, ALONE), group=None)
    in_group = await page(connection, group=GROUP, asker=EVA)
    assert in_group.rows == (Row(1, ANA, here[ANA].xp), Row(2, RUI, here[RUI].xp))
    assert in_group.own == Row(None, EVA, None)
    assert (await page(connection)).own.score == here[ANA].xp + elsewhere[ANA].xp + alone[ANA].xp
    skill = await page(connection, Board.SKILL, GROUP)
    assert [row.person_id for row in skill.rows] == [ANA, RUI]
    assert skill.own.score == (await page(connection, Board.SKILL)).own.score


async def test_playing_only_computers_earns_no_place_on_the_skill_board(connection, credit):
    await credit(won_by(0, ALONE))
    assert not (await page(connection, Board.SKILL)).rows


async def test_the_months_board_starts_again_at_its_end_and_skill_stays(connection, credit):
    march, april = utc("2026-03-31 23:59:59"), utc("2026-04-01 00:00")
    await credit(won_by(0), now=march)
    assert len((await page(connection, now=march)).rows) == 4
    assert not (await page(connection, now=april)).rows
    assert len((await page(connection, Board.SKILL, now=april)).rows) == 4
    gains = await credit(won_by(0), now=april)
    for group in (None, GROUP):
        assert (await page(connection, group=group, now=april)).own.score == gains[ANA].xp


async def test_a_hidden_name_is_withheld_from_others_on_global_boards_alone(connection, credit):
    async def named(**where):
        return {row.person_id for row in (await page(connection, **where)).rows}

    await credit(won_by(0))
    await boards.set_hidden(connection, ANA, True)
    await boards.set_hidden(connection, ANA, True)
    for board in Board:
        assert await named(board=board, asker=RUI) == {None, *FOUR} - {ANA}
    assert await named(asker=RUI, group=GROUP) == await named(asker=ANA) == set(FOUR)
    assert [(await page(connection, asker=one)).hidden for one in (ANA, RUI)] == [True, False]
    await boards.set_hidden(connection, ANA, False)
    assert await named(asker=RUI) == set(FOUR)


async def test_namesakes_are_those_who_played_there_less_the_globally_hidden(connection, credit):
    await credit(won_by(0), group=-1)
    for person in (ANA, RUI, 99):
        await people.save(connection, StoredPerson(person, "Ana"))
    await boards.set_hidden(connection, RUI, True)
    assert await boards.namesakes(connection, -1, ["Ana"]) == {ANA: "Ana", RUI: "Ana"}
    assert await boards.namesakes(connection, -2, ["Ana"]) == {}
    assert await boards.namesakes(connection, None, ["Ana"]) == {ANA: "Ana"}
