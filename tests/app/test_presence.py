"""The chat keeps still only while the app is looked at, and the clocks go by what that shows."""

from dataclasses import replace

import pytest

from core.options import Options, Pace
from core.rules import ONE_ROUND
from tests.core.notation import position
from tests.support.players import (
    ask,
    hand_message,
    holding,
    make_move,
    open_lobby,
    said,
    set_options,
    turn_of,
)
from tests.support.tables import last_card, resume, stored_table, table_at, table_of
from tests.support.watching import MID_ROUND, all_retired
from tgbot.app import viewer
from tgbot.chat.table import bell
from tgbot.playground.standin.errors import BAD_GATEWAY
from tgbot.tables import capacity


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """Sets how long the app may be left untouched. Nothing rings late unless a test says so."""

    def set_to(seconds):
        monkeypatch.setattr(bell, "UNTOUCHED_SECONDS", seconds)

    monkeypatch.setattr(bell, "PATIENCE_SECONDS", 600)
    set_to(600)
    return set_to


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


@pytest.mark.parametrize("front", [True, None])
async def test_a_turn_left_untouched_rings_the_chat_until_the_app_is_touched_again(
    seated, app, friends, calls_to, patience, front
):
    await seated(position("R7", ["R1 R2 B3 B4", "R3 R4 G5 G6"]), friends[:2])
    ana, rui = friends[:2]
    page, waiting = await app.open(rui, front=front), hand_message(rui)
    patience(0.05)

    await make_move(ana, "🔴1")

    rung = await rui.chat.wait_for(said("nudge"), button="🔴3", after=waiting)
    assert not rung.silent
    await rui.chat.until(lambda: waiting.deleted)
    patience(600)
    calls = calls_to(rui)
    await page.play("R3")
    await make_move(ana, "🔴2")
    await page.play("R4")
    await holding(ana, 2)
    assert calls == []


async def test_a_short_turn_rings_while_it_can_still_be_played(seated, app, friends, wait):
    await seated(position("R7", ["W4 R2 B3", "R3 R4 G5"]), friends[:2], challenge_seconds=3)
    await app.open(friends[1])

    await make_move(friends[0], "🌈+4🔷")

    assert await friends[1].chat.wait_for(said("nudge-four", name="Ana"), button="Accept")


async def test_a_slow_turn_rings_at_once(idle_bot, app, group, friends):
    table = replace(table_at(group, MID_ROUND, friends), options=Options(pace=Pace.SLOW))
    await resume(idle_bot, table, friends, **app.settings)
    await app.open(friends[1])

    await make_move(friends[0], "🔴1")

    assert await friends[1].chat.wait_for(said("nudge"), button="🔴3")


async def test_a_match_that_is_opened_and_played_in_the_app_costs_no_call(
    bot, app, friends, calls_to
):
    ana = friends[0]
    await set_options(ana, ana.chat, target=ONE_ROUND)
    await ask(ana, "/help")
    page, calls = await app.open(ana), calls_to(ana)

    await page.send(type="play")
    await page.play_out()
    await page.settled()

    assert calls == []


@pytest.mark.parametrize("has_been_long", [True, False])
async def test_a_deal_behind_an_open_app_rings_those_who_have_long_waited_for_it(
    bot, app, group, friends, patience, monkeypatch, has_been_long
):
    lobby = await open_lobby(group, *friends)
    for person in friends:
        await app.open(person)
    patience(0.05)
    if has_been_long:
        monkeypatch.setattr(bell, "WATCHING_SECONDS", 0)

    await friends[0].tap(lobby, "Start")

    on_turn = (await stored_table(bot)).person_on_turn
    rung = [one for one in friends if has_been_long or one.id == on_turn]
    for person in rung:
        assert not (await person.chat.wait_for("Your hand:")).silent
    await ask(friends[0], "/help", "/play", to=group)
    assert list(filter(hand_message, friends)) == rung


async def test_so_do_a_result_and_the_offer_of_a_rematch(idle_bot, app, group, friends, patience):
    await resume(idle_bot, table_of(group, last_card(friends)), friends, **app.settings)
    ana, rui = await app.open(friends[0]), await app.open(friends[1])
    hand = hand_message(friends[1])
    patience(0.05)

    await ana.play_out()
    result = await friends[1].chat.wait_for(button="Rematch", after=hand)
    await rui.send(type="home")
    await rui.shows(type="home")
    await ana.send(type="rematch")

    assert await friends[1].chat.wait_for(button="Join", after=result)


async def test_news_of_a_table_that_is_not_on_screen_rings_at_once(seated, app, group, friends):
    await seated(MID_ROUND)
    ana, rui = friends[:2]
    page = await app.open(rui)
    await page.send(type="home")
    await page.shows(type="home")
    hand = hand_message(rui)

    ana.say("/kick Rui", to=group)

    assert await rui.chat.wait_for(said("you-were-excused"), after=hand)


async def test_a_wait_that_is_asked_for_in_the_chat_is_shown_there(bot, app, friends):
    await app.open(friends[0])

    assert await ask(friends[0], "/quick", button="Cancel")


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
