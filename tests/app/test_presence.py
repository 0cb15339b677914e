"""While the app is in front the chat keeps still, and the clocks go by what the app has shown."""

import pytest

from tests.core.notation import position
from tests.support.players import ask, holding, make_move, said, turn_of
from tests.support.tables import last_card, resume, table_of
from tests.support.watching import MID_ROUND, all_retired
from tgbot.app import viewer
from tgbot.playground.standin.errors import BAD_GATEWAY
from tgbot.tables import capacity


@pytest.fixture
def calls_to(telegram):
    """From the moment that it is asked: the calls made to that person's chat."""

    def watch(person):
        calls = []
        telegram.on_call.append(lambda call: call.chat_id == person.id and calls.append(call))
        return calls

    return watch


@pytest.fixture
def wait(idle_bot):
    """The tables' clock stands still, but for this."""
    times = [idle_bot.steady()]
    idle_bot.steady = lambda: sum(times)
    return times.append


async def redrawn(page):
    await page.settled()
    before = page.screen
    await page.send(type="front", front=True)
    await page.until(lambda: page.screen is not before)
    return page.screen


async def go_to_the_back(page):
    await page.send(type="front", front=False)


async def close(page):
    await page.close()


@pytest.mark.parametrize("leave", [go_to_the_back, close])
async def test_the_chat_is_left_alone_until_the_app_is(seated, app, friends, calls_to, leave):
    await seated(MID_ROUND)
    ana, rui, eva, _ = friends
    page, calls = await app.open(rui), calls_to(rui)

    await make_move(ana, "🔴1")
    await page.play("R3")
    await turn_of(eva)
    assert calls == []

    await leave(page)
    await holding(rui, 3)


async def test_one_page_in_front_is_enough(seated, app, friends, calls_to):
    await seated(MID_ROUND)
    ana, rui, *_ = friends
    page, other, calls = await app.open(ana), await app.open(ana), calls_to(ana)
    await other.close()

    await page.play("R1")
    await turn_of(rui)

    assert calls == []


async def test_a_turn_that_the_app_does_not_show_comes_to_the_chat(seated, app, friends):
    await seated(MID_ROUND)
    page = await app.open(friends[1])
    await page.send(type="home")
    await page.shows(type="home")

    await make_move(friends[0], "🔴1")

    await turn_of(friends[1])
    assert await page.until(lambda: page.screen["tables"][0]["is_my_turn"])


async def test_the_chat_takes_over_from_a_socket_that_has_died_unnoticed(
    seated, app, friends, monkeypatch
):
    monkeypatch.setattr(viewer, "ANSWER_SECONDS", 0.05)
    await seated(MID_ROUND)
    page = await app.open(friends[1])
    page.is_connected.clear()

    await make_move(friends[0], "🔴1")

    assert await turn_of(friends[1])


async def test_a_hand_that_is_asked_for_comes_all_the_same(seated, app, friends):
    await seated(MID_ROUND)
    page = await app.open(friends[0])
    await page.play("R1")

    assert "🔴2 🔷3 🔷4" in (await ask(friends[0], "/hand", "Your hand:")).text


@pytest.mark.parametrize(("front", "left"), [(True, 55), (None, 55), (False, 60)])
async def test_a_turns_clock_runs_from_when_the_app_shows_it(
    seated, app, telegram, friends, wait, front, left
):
    await seated(MID_ROUND)
    ana, rui = await app.open(friends[0]), await app.open(friends[1], front=front)
    telegram.fail_next(BAD_GATEWAY, chat=friends[1].chat, times=1000)

    await ana.play("R1")
    await rui.shows(on_turn=1)
    await rui.settled()
    wait(5)

    assert (await redrawn(ana))["clock"] == {"left": left, "length": 60}


async def test_a_race_waits_for_the_player_in_the_chat(seated, app, telegram, friends, wait):
    ana, rui = friends[:2]
    await seated(position("R7", ["R1 R2", "G3 G4 G5"]), [ana, rui], ultima_seconds=20)
    page = await app.open(ana)
    outage = telegram.fail_next(BAD_GATEWAY, chat=rui.chat, times=1000)

    await page.play("R1")
    await page.settled()
    wait(5)
    assert (await redrawn(page))["races"][0]["clock"]["left"] == 20

    outage.left = 0
    await turn_of(rui)
    await ask(rui, "/help")
    wait(5)
    assert (await redrawn(page))["races"][0]["clock"]["left"] == 15


async def test_the_result_reaches_the_chat_once_the_app_closes(
    idle_bot, app, group, friends, calls_to
):
    await resume(idle_bot, table_of(group, last_card(friends)), friends, **app.settings)
    page, calls = await app.open(friends[0]), calls_to(friends[0])
    await page.play_out()
    await page.send(type="home")
    await page.shows(type="home")
    await friends[1].chat.wait_for(button="Rematch")
    assert calls == []

    await page.close()

    await friends[0].chat.wait_for(button="Rematch")
    await all_retired(idle_bot)


async def test_tables_in_the_app_leave_the_budget_to_the_chats(idle_bot, app, friends, monkeypatch):
    monkeypatch.setattr(capacity, "TABLES_PER_CALL_A_SECOND", 0)
    await idle_bot.start(**app.settings)
    for person in friends[:2]:
        page = await app.open(person)
        await page.send(type="invite")
        await page.shows(type="lobby")

    await ask(friends[2], "/invite", "?start=")

    await ask(friends[3], "/play", said("bot-full"))
    page = await app.open(friends[3])
    await page.send(type="play")
    assert await page.shows(kind="solo")
