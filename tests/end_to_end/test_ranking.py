"""Whose a ranking is, and whom it names."""

import pytest

from storage import people
from storage.people import StoredPerson
from storage.progress import ledger
from tests.core.progress.matches import closed, won_by
from tests.support.players import ask, said


async def start_after_matches(bot, group, players):
    """Each four have played once. The first and third of them won."""
    async with bot.writing() as connection:
        for one in players:
            await people.save(connection, StoredPerson(one.id, one.name))
        for first in range(0, len(players), 4):
            match = won_by(0, tuple(one.id for one in players[first : first + 4]))
            await ledger.credit(connection, str(first), closed(match, group.id, bot.now()))
    await bot.start()


@pytest.fixture
async def played(idle_bot, group, friends):
    await start_after_matches(idle_bot, group, friends)


async def turn(person, board, label):
    """Returns the toast."""
    edits = board.edits
    answer = await person.tap(board, label)
    await board.chat.until(lambda: board.edits > edits)
    return answer.text


def marked_row(board):
    return next(line for line in board.text.splitlines() if line.endswith("◀"))


def names_on(board):
    rows = (line for line in board.text.splitlines()[1:] if " · " in line)
    return {row.split(" · ")[0].split(" ", 1)[1] for row in rows}


async def test_nothing_that_others_see_gives_a_hidden_name_away(played, group, friends):
    ana, _, eva, _ = friends
    assert said("stats-partner", name="Ana") in (await ask(eva, "/stats", "XP")).text
    own = await ask(ana, "/ranking", "◀")
    own_row = marked_row(own)
    await turn(ana, own, "Hide")
    await ana.tap(own, own.keyboard[-1][-1])

    board = await ask(ana, "/ranking", "Ana", to=group)
    assert await turn(ana, board, "Global") == own_row.removesuffix(" ◀").replace("Ana", "You")
    assert names_on(board) == {"hidden", "Rui", "Eva", "Tiago"}
    assert "◀" not in board.text
    assert "#" not in (await ask(ana, "/stats", "XP", to=group)).text
    assert "#" in (await ask(ana, "/stats", "XP")).text
    for place in (None, group):
        stats = await ask(eva, "/stats", said("stats-partner-hidden"), to=place)
        assert "Ana" not in stats.text


async def test_a_groups_ranking_stays_its_askers(played, group, friends):
    ana, rui = friends[:2]
    board = await ask(ana, "/ranking", "◀", to=group)
    assert (await rui.tap(board, "Global")).text == said("ranking-not-yours")
    await turn(ana, board, "Skill")
    assert board.edits == 1
    assert "Ana" in marked_row(board)


async def test_namesakes_keep_their_numbers_from_page_to_page(idle_bot, telegram):
    anas = [telegram.person(name) for name in ("Ana 👑", *["Ana"] * 11)]
    group = telegram.group("Anas", anas)
    await start_after_matches(idle_bot, group, anas)
    everyone = {"Ana", *(f"Ana ({number})" for number in range(2, 13))}
    for place in (group, None):
        board = await ask(anas[0], "/ranking", "◀", to=place)
        first = names_on(board)
        await turn(anas[0], board, "▶")
        assert first | names_on(board) == everyone
        assert first & names_on(board) == {"Ana (12)"}
