"""Hint, the level that a newcomer meets, and a result's next step."""

import re
from dataclasses import replace

from core.computers import Level
from core.options import Options
from tests.core.notation import position
from tests.support.players import (
    ask,
    hand_message,
    make_move,
    play_out,
    said,
    set_options,
    turn_of,
)
from tests.support.tables import finish_match, last_card, resume, sit_down, stored_table, table_of
from tgbot.chat.buttons import AskHint

OPENING = position("R7", ["R2 W B1 B3 B4", "G1 G2 G3", "Y1 Y2 Y3", "G6 G7 G8"])


async def test_a_hint_names_a_button_of_the_hand_and_changes_nothing(idle_bot, friends):
    ana, rui = friends[:2]
    await sit_down(idle_bot, ana.chat, OPENING, [ana, None, None, None], think_seconds=60)
    hand = await turn_of(ana)
    hint, before = hand.button("Hint"), await stored_table(idle_bot)
    assert hand.labels[-2:] == ["Hint", "Última"]
    assert (await ana.tap(hand, hint)).text == f"💡 🔴2 · {said('hint-saves-wild')}"
    assert (await stored_table(idle_bot)).match == before.match
    assert (await rui.send_data(await ask(rui, "/help"), hint.data)).text == said("stale-tap")

    await make_move(ana, "🔴2")
    assert hand_message(ana).labels == ["Última"]
    assert (await ana.tap(hand, hint)).text == said("stale-tap")


async def test_there_is_no_hint_against_people(table, idle_bot, friends):
    ana, stored = friends[0], await stored_table(idle_bot)
    hand = await turn_of(ana)
    assert "Hint" not in hand.labels
    made_up = AskHint(stored.id, stored.match.game.step).data
    assert (await ana.send_data(hand, made_up)).text == said("stale-tap")


async def level_dealt(bot, person):
    await ask(person, "/play", "Your hand:")
    return (await stored_table(bot)).match.level


async def test_a_newcomer_meets_the_simple_level_and_is_told_so(idle_bot, friends):
    ana = friends[0]
    await idle_bot.start(think_seconds=60)
    await set_options(ana, ana.chat, target=200)
    assert "Computers: Simple" in (await ask(ana, "/settings")).text
    assert await level_dealt(idle_bot, ana) is Level.RULE


async def test_a_level_that_a_newcomer_has_chosen_stands(idle_bot, friends):
    ana = friends[0]
    await idle_bot.start(think_seconds=60)
    await set_options(ana, ana.chat, level="expert")
    assert await level_dealt(idle_bot, ana) is Level.EXPERT


async def test_a_first_win_brings_the_experts_and_says_so(idle_bot, friends):
    ana = friends[0]
    seats = [ana, None, None, None]
    table = replace(table_of(ana.chat, last_card(seats)), options=Options(level=Level.RULE))
    await resume(idle_bot, table, seats, think_seconds=60)
    await ask(ana, "/settings", "Computers: Simple")
    assert said("next-level") in (await play_out(ana)).text
    assert await level_dealt(idle_bot, ana) is Level.EXPERT


async def test_a_result_offers_the_nearest_challenge_and_people_to_play(idle_bot, friends):
    ana = friends[0]
    (result,) = await finish_match(idle_bot, ana.chat, [ana, None, None, None])
    text, done, goal = re.search(
        r"Next up in /challenges: (.+) · (\d+)/(\d+)", result.text
    ).groups()
    listed = (await ask(ana, "/challenges")).text
    assert f"🎯 {text}\n{done}/{goal}" in listed
    shares = [int(a) / int(b) for a, b in re.findall(r"^(\d+)/(\d+)", listed, re.MULTILINE)]
    assert int(done) / int(goal) == max(share for share in shares if share < 1)

    assert result.labels == ["Rematch", "Review", "Invite friends", "Quick match"]
    await ana.tap(result, "Invite friends")
    assert "?start=" in (await ana.chat.wait_for(button="Start")).text


async def test_the_groups_copy_of_a_result_advises_nobody(idle_bot, group, friends):
    results = await finish_match(idle_bot, group, friends)
    shared = await group.wait_for(button="Rematch")
    assert all("Next up" in result.text for result in results)
    assert "Next up" not in shared.text
    assert shared.labels == ["Rematch"]
