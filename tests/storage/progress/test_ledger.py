import pytest
from sqlalchemy import event

from core.outcome import Verdict, decide
from core.progress.career import Career
from core.progress.gain import Gain
from core.progress.settlement import settle
from core.seats import leave, remove
from storage import people
from storage.people import StoredPerson
from storage.progress import boards, ledger, overview
from storage.progress.boards import Board
from tests.core.progress.matches import ANA, FOUR, NOON, RUI, closed, dealt, with_change, won_by
from tests.storage.progress.conftest import GROUP
from tests.storage.progress.contents import contents


async def test_stored_careers_are_what_the_arithmetic_says(connection, credit):
    careers = dict.fromkeys(FOUR, Career())
    for match in (won_by(0), won_by(1), with_change(won_by(0), leave, RUI)):
        results = settle(match, decide(match), careers, {}, NOON)
        assert await credit(match) == {one: result.gain for one, result in results.items()}
        careers = {one: careers[one].after(result) for one, result in results.items()}
    for person, career in careers.items():
        assert (await overview.stats(connection, person, NOON)).career == career


async def test_a_match_credited_again_gives_the_same_answer_and_pays_nothing(connection):
    match = with_change(won_by(0), remove, RUI)
    gains = await ledger.credit(connection, "once", closed(match, GROUP, NOON))
    stored = await contents(connection)
    assert await ledger.credit(connection, "once", closed(match, GROUP, NOON + 60)) == gains
    assert await contents(connection) == stored
    assert gains[RUI] == Gain(1, 1)


async def test_a_credit_that_was_rolled_back_is_paid_in_full_next_time(database):
    async def close_table(*, crash):
        async with database.write() as connection:
            await people.save(connection, StoredPerson(ANA))
            gains = await ledger.credit(connection, "match", closed(won_by(0), GROUP, NOON))
            if crash:
                raise RuntimeError
            return gains

    with pytest.raises(RuntimeError):
        await close_table(crash=True)
    gains = await close_table(crash=False)
    async with database.read() as connection:
        career = (await overview.stats(connection, ANA, NOON)).career
    assert (career.matches, career.xp) == (1, gains[ANA].xp)


async def test_a_table_with_no_result_stores_only_its_leavers_loss(connection, credit):
    gains = await credit(leave(dealt(FOUR), RUI))
    assert gains[RUI].rating_change < 0
    assert gains[ANA] == Gain(1, 1)
    stored = await contents(connection)
    assert [(row.person_id, row.outcome) for row in stored["results"]] == [(RUI, Verdict.LEFT)]
    assert [(row.person_id, row.xp, row.coins) for row in stored["careers"]] == [(RUI, 0, 0)]
    assert not (await boards.ranking(connection, Board.MONTH, None, RUI, 1, NOON)).rows


async def test_a_table_of_ten_is_credited_in_ten_statements(connection, credit):
    ten = tuple(range(1, 11))
    for person in ten:
        await people.save(connection, StoredPerson(person))
    statements = []
    event.listen(
        connection.sync_connection, "before_execute", lambda *args: statements.append(args)
    )
    assert set(await credit(won_by(0, ten))) == set(ten)
    assert len(statements) == 10
