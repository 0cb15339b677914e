"""What matters comes as a new message, once, and no hand buries an answer or a live turn."""

import time
from dataclasses import replace

import pytest

from core.actions import DRAW
from core.lobby import Lobby
from tests.core.matches import match_at
from tests.end_to_end.test_slow_pace import A_DAY_A_TURN, hands_of, slow_table
from tests.support.players import ask, hand_message, make_move, open_lobby, said, turn_of
from tests.support.tables import resume, running_out, sit_down, table_at, table_of
from tests.support.watching import LAST_CARD, MID_ROUND, all_retired, play
from tgbot.chat import buttons
from tgbot.chat.table import bell
from tgbot.tables.view import Clock


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    monkeypatch.setattr(bell, "PATIENCE_SECONDS", 600)


async def told(person, text, after=None):
    """The message that notifies them of that, once it is all that their chat holds."""
    news = await person.chat.wait_for(text, after=after)
    await person.chat.until(lambda: person.chat.from_bot == [news])
    assert not news.silent
    return news


async def is_left_at_the_bottom(person, message):
    """A later answer comes straight after it, so no hand was sent in between."""
    return (await ask(person, "/privacy")).id == message.id + 2


async def test_the_end_of_a_slow_match_rings(idle_bot, group, friends):
    await resume(idle_bot, slow_table(group, LAST_CARD, friends), friends, **A_DAY_A_TURN)
    ana, rui, *_ = friends
    hand = await ask(rui, "/hand", "Your hand:")
    await play(ana, "🔴1")
    assert not (await rui.chat.wait_for(button="Rematch", after=hand)).silent


async def test_a_takeover_and_a_removal_each_ring_once_and_no_restart_repeats_anything(
    idle_bot, group, friends, monkeypatch, timers_may_ring
):
    ana, rui, eva, _ = friends
    match = match_at(MID_ROUND, [one.id for one in (eva, ana, rui)] + [None])
    match = match.with_player(replace(match.player(eva.id), silent_turns=1))
    await resume(idle_bot, running_out(table_of(group, match), Clock.TURN), friends[:3])
    hands = [hand_message(one) for one in friends[:3]]
    timers_may_ring.set()
    turn = await told(ana, said("nudge"), after=hands[0])
    away = await told(eva, said("nudge-away"), after=hands[2])
    ana.say("/kick Rui", to=group)
    removal = await told(rui, f"Table 1\n{said('you-were-excused')}", after=hands[1])

    await idle_bot.stop()
    monkeypatch.setattr(bell, "PATIENCE_SECONDS", 0)
    await idle_bot.start()

    for person, message in ((eva, away), (rui, removal), (ana, turn)):
        assert await is_left_at_the_bottom(person, message)


async def test_a_removal_from_a_groups_lobby_is_told_in_private(bot, group, friends):
    ana, rui, *_ = friends
    await open_lobby(group, ana, rui)
    ana.say("/kick Rui", to=group)
    assert not (await rui.chat.wait_for(said("guest-removed"))).silent


@pytest.mark.parametrize("is_alone", [False, True])
async def test_so_is_a_lobbys_expiry(idle_bot, group, friends, is_alone):
    ana = friends[0]
    lobby = table_of(ana.chat if is_alone else group, Lobby(seats=(ana.id, None, None, None)))
    await idle_bot.store(running_out(lobby, Clock.LOBBY), ana)
    await idle_bot.start()
    await all_retired(idle_bot)
    name = said("table-solo") if is_alone else "Table 1"
    await told(ana, f"{name}\n{said('closed-expired')}")


@pytest.mark.parametrize("command", ["/rules", "/learn", "/leave"])
async def test_an_answer_stays_at_the_bottom_on_their_turn(table, friends, command):
    answer = await ask(friends[0], command)
    assert "Your hand:" not in answer.text
    assert await is_left_at_the_bottom(friends[0], answer)


async def test_with_a_clock_running_the_hand_comes_back_with_its_notice(
    table, friends, monkeypatch
):
    monkeypatch.setattr(bell, "PATIENCE_SECONDS", 0.05)
    answer = await ask(friends[0], "/help", "/play")
    assert await friends[0].chat.wait_for(said("nudge"), button="🔴1", after=answer)


async def test_with_none_it_comes_back_at_their_next_turn(idle_bot, friends, monkeypatch):
    ana = friends[0]
    await sit_down(idle_bot, ana.chat, MID_ROUND, [ana, None, None, None])
    monkeypatch.setattr(bell, "PATIENCE_SECONDS", 0)
    answer = await ask(ana, "/quick", button="Cancel")
    assert await is_left_at_the_bottom(ana, answer)
    await make_move(ana, "🔴1")
    assert (await turn_of(ana)).id > answer.id


async def test_of_several_hands_only_the_live_one_comes_back_and_a_private_match_waits(
    idle_bot, telegram, group, friends
):
    ana, rui, *_ = friends
    live = replace(table_at(telegram.group("Work", friends), MID_ROUND, friends), title="Work")
    await idle_bot.store(live)
    await idle_bot.store(slow_table(group, MID_ROUND, [rui, ana, None, None]))
    await resume(idle_bot, table_at(ana.chat, MID_ROUND, [ana, None, None, None]), friends)
    await ana.chat.until(lambda: len({hand.button("Última") for hand in hands_of(ana)}) == 3)
    await ask(ana, "/help", "/play")

    asked = ana.say("/hand")
    await ana.chat.until(lambda: [hand.id > asked.id for hand in hands_of(ana)] == [True] * 3)
    _, private, last = hands_of(ana)
    assert ("Work" in last.text, last.id) == (True, asked.id + 3)

    await rui.tap(await rui.chat.wait_for("🐢", button="🔴1"), "🔴1")
    slow_turn = await ana.chat.wait_for("🐢", after=last)
    back = await ana.chat.wait_for("Work", after=slow_turn)
    await ana.tap(private, "🔴1")
    await ana.chat.until(lambda: "Draw" in "".join(private.labels) and "🔴1" not in private.labels)
    assert await is_left_at_the_bottom(ana, back)


async def test_a_hand_says_the_time_left_but_is_not_edited_for_it(idle_bot, group, friends):
    ana, times = friends[0], [time.time()]
    idle_bot.steady = lambda: sum(times)
    table = table_at(group, MID_ROUND, friends)
    deadlines = dict.fromkeys(table.deadlines, table.saved_at + 39)
    await resume(idle_bot, replace(table, deadlines=deadlines), friends)
    hand = await ana.chat.wait_for("Your turn · 39 s")

    times.append(5)
    stale = buttons.Move(table.id, MID_ROUND.step + 1, DRAW)
    assert (await ana.send_data(hand, stale.data)).text == said("stale-tap")
    await ask(ana, "/help")
    assert "Your turn · 39 s" in hand.text

    assert "Your turn · 34 s" in (await ask(ana, "/hand", "Your hand:")).text
