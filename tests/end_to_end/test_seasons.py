"""A group's results by month, its winner, /history, rivals, and which match /replay sends."""

import pytest

from core.progress.periods import DAY
from storage import admin, matches, people, tournaments
from storage.database import Database
from storage.people import StoredPerson
from storage.progress import boards, ledger
from storage.tournaments import Finished, Place
from tests.core.progress.matches import NOON, closed, won_by
from tests.end_to_end.test_ranking import turn
from tests.support.players import ask, deal, open_lobby, said
from tests.support.tables import finish_match
from tests.support.watching import eventually

IN_APRIL = NOON + 30 * DAY


@pytest.fixture
async def past(idle_bot, friends):
    """Starts the bot, in April, after those steps in its database."""
    database = Database(idle_bot.database_url)
    assert await database.try_to_lead()

    async def start(*steps, now=IN_APRIL, **settings):
        async with database.write() as connection:
            for one in friends:
                await people.save(connection, StoredPerson(one.id, one.name, reachable=True))
            for step in steps:
                await step(connection)
        await database.close()
        idle_bot.now = lambda: now
        await idle_bot.start(**settings)

    return start


def played(match_id, group, players, *, at=NOON, kind=None):
    """The first seat's side won."""
    match, group_id = won_by(0, tuple(one and one.id for one in players)), group and group.id

    async def store(connection):
        await matches.add(
            connection, match_id, closed(match, at=at), group_id or 0, None, kind, None
        )
        await ledger.credit(connection, match_id, closed(match, group_id, at))

    return store


def tournament(group, players):
    async def store(connection):
        places = [Place(one.id, 1 + n // 2, 3 - n // 2) for n, one in enumerate(players)]
        await tournaments.add(connection, Finished("cup", group.id, NOON + 9, 3, 2), places)
        await tournaments.award_trophies(
            connection, "cup", {one.id: 0 for one in players[:2]}, NOON
        )

    return store


def hidden(person):
    return lambda connection: boards.set_hidden(connection, person.id, True)


def banned(person):
    return lambda connection: admin.ban(connection, person.id)


async def file_from(person, page, label):
    last = page.chat.messages[-1]
    await person.tap(page, label)
    return await page.chat.wait_for(".json", after=last)


async def test_a_match_is_in_the_results_the_history_and_the_stats(idle_bot, group, friends):
    ana, rui = friends[:2]
    await finish_match(idle_bot, group, friends)
    board = await ask(rui, "/ranking", to=group, button="Results")
    await turn(rui, board, "Results")
    assert "🥇 Ana · 1/1" in board.text
    assert "🥉 Rui · 0/1" in board.text
    assert (await ana.tap(board, "Pairs")).text == said("ranking-not-yours")
    await turn(rui, board, "Pairs")
    assert "🥇 Ana and Eva · 1/1" in board.text
    await turn(rui, board, "Month")
    assert "XP" in board.text

    assert "Ana · 0–1 in 1 match" in (await ask(rui, "/stats", "XP")).text
    assert "you lost" in (await ask(rui, "/historico", "Your history")).text
    page = await ask(rui, "/history", "Ana and Eva", to=group)
    listed = await file_from(ana, page, "📄 1")
    assert listed.document == (await ask(ana, "/replay", ".json")).document


async def test_a_winner_is_announced_with_the_next_table_and_once(past, idle_bot, group, friends):
    ana = friends[0]
    await past(played("a", group, friends[:2]))
    board = await ask(ana, "/ranking", to=group, button="Results")
    await turn(ana, board, "Results")
    assert said("season-empty") in board.text
    await turn(ana, board, "March")
    assert "🥇 Ana · 1/1" in board.text
    assert board.button("April")
    assert not group.find("The winner")

    await open_lobby(group, ana)
    news = await group.wait_for("The winner of March 2026")
    assert "Ana won 1 of 1" in news.text
    await ask(ana, "/end", "closed", to=group)
    await idle_bot.restart()
    await deal(group, ana)
    assert not group.find("The winner", after=news)


async def test_history_turns_its_pages_and_lists_tournaments(past, group, friends):
    ana, _, eva, _ = friends
    six = (played(str(n), group, friends, at=NOON + n) for n in range(6))
    await past(*six, tournament(group, friends))
    page = await ask(ana, "/history", "🥇 Ana and Rui", to=group)
    first = page.text
    await turn(eva, page, "Older")
    assert page.labels == ["Review 1", "📄 1", "Review 2", "📄 2", "◀ Newer"]
    assert "maumau-0.json" in (await file_from(eva, page, "📄 2")).text
    await turn(eva, page, "Newer")
    assert page.text == first
    assert "Your place: #2" in (await ask(eva, "/history", "Your history")).text
    assert said("stats-trophies", count=1) in (await ask(ana, "/stats", "XP")).text


async def test_retention_takes_matches_and_tournaments_but_no_trophy(past, group, friends):
    ana = friends[0]
    await past(played("a", group, friends), tournament(group, friends), keep_matches_days=7)
    await eventually(lambda: is_history_empty(ana))
    stats = await ask(ana, "/stats", said("stats-trophies", count=1))
    assert "Rui · 1–0" in stats.text


async def is_history_empty(person):
    return said("history-empty") in (await ask(person, "/history")).text


async def test_hidden_and_banned_names_stay_out(past, group, friends):
    ana, rui, _, tiago = friends
    strangers = played("b", None, friends, at=NOON + 99, kind="quick")
    cup = tournament(group, friends)
    await past(played("a", group, friends), strangers, cup, hidden(rui), banned(tiago))
    stats = (await ask(ana, "/stats", "XP")).text
    assert stats.endswith("hidden · 1–0 in 1 match")

    page = await ask(ana, "/history", "Your history")
    among_strangers, among_friends = page.text.split("🏆")
    assert "Rui" in among_friends
    assert "Rui" not in among_strangers
    assert "Tiago" not in page.text
    file = await file_from(ana, page, "📄 1")
    sent = file.text + file.document.decode()
    assert [one.name for one in friends if one.name in sent] == ["Ana", "Eva"]


async def test_a_file_goes_only_to_its_group_and_its_players(past, telegram, group, friends):
    ana, _, eva, _ = friends
    await past(played("a", group, friends[:2]))
    for person, place in ((eva, None), (ana, telegram.group("Work", friends))):
        message = await ask(person, "/history", to=place)
        assert (await person.send_data(message, "file:a")).text == said("replay-missing")


async def test_replay_sends_the_match_replied_to_or_else_the_askers(past, idle_bot, group, friends):
    ana, rui, eva, tiago = friends
    await past(played("old", group, [eva, None]))
    await idle_bot.stop()
    await finish_match(idle_bot, group, [ana, None, rui, None])
    result = await group.wait_for(button="Rematch")

    async def players(person, **options):
        file = await ask(person, "/replay", ".json", to=group, **options)
        return file.text.splitlines()[0]

    assert await players(eva) == "Eva"
    assert await players(eva, reply_to=result) == await players(tiago) == "Ana, Rui"
    assert await players(ana, anonymously=True) == "Ana, Rui"
    in_play = await deal(group, eva)
    await ask(eva, "/replay", said("replay-missing"), to=group, reply_to=in_play)
