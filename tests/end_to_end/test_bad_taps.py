"""Stale, repeated, foreign and made-up input is answered, and changes nothing."""

import asyncio
from dataclasses import fields
from random import Random

import pytest

from core.lobby import Lobby
from tests.core.notation import position
from tests.support.players import ask, hand_message, holding, make_move, said, turn_of
from tests.support.tables import (
    open_tables,
    sit_down,
    stored_counts,
    stored_table,
    table_at,
    table_of,
)
from tgbot.chat.updates.routes import BUTTONS

GAME = position(top="R7", hands=["R2 R2 R7 W", "R1 B1 G1", "R3 B3 G3", "R4 B4 G4"])
JUNK = [
    *["", " ", "0", "1", "-1", "2", "1.5", "1e9", "nan", "٣", "\0", "<b>", "'--", "%s{0}", "🌈"],
    *[str(2**31), str(2**63), str(-(2**63) - 1), "9" * 40],
    *["R2", "W=B", "draw", "deal", "close 0", "month", "skill", "language", "target", "fox"],
]


async def test_a_card_tapped_twice_is_played_once_even_when_its_twin_could_be(
    idle_bot, group, friends
):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, position(top="R7", hands=["RS RS R7", "B1 G1"]), [ana, rui])
    hand = hand_message(ana)
    answers = await asyncio.gather(ana.tap(hand, "🔴⊘"), ana.tap(hand, "🔴⊘"))
    assert [answer.text for answer in answers].count(said("stale-tap")) == 1
    assert await stored_counts(idle_bot) == [2, 2]
    await holding(ana, "🔴7 🔴⊘")


async def test_a_button_from_an_earlier_turn_is_stale(idle_bot, group, friends):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, position(top="R7", hands=["R2 R5 R7", "R1 B1 G1"]), [ana, rui])
    old = hand_message(ana).button("Draw")
    await make_move(ana, "🔴2")
    await make_move(rui, "🔴1")
    assert (await ana.tap(await turn_of(ana), old)).text == said("stale-tap")
    assert await stored_counts(idle_bot) == [2, 2]


async def test_no_move_can_be_made_for_another_or_against_the_rules(
    idle_bot, telegram, group, friends
):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, GAME, friends)
    before, hand = await stored_table(idle_bot), hand_message(ana)
    table = await group.wait_for("On the table:")
    assert (await rui.tap(table, hand.button("Draw"))).text == said("refused-not-your-turn")
    stranger = telegram.person("Zé")
    assert (await stranger.tap(table, hand.button("Draw"))).text == said("refused-not-seated")
    cards = ["R9", "W", "R2=B", "R7>1", "W=B>1", "W4=B"]
    for action in [
        *cards,
        "pass",
        "accept",
        "challenge",
        "call",
        "catch",
        "deal",
        "close 0",
        "time",
    ]:
        answer = await ana.send_data(hand, f"m:{before.id}:0:{action}")
        assert answer.text not in ("", said("try-again"))
    assert await stored_table(idle_bot) == before


async def test_made_up_data_cannot_rewrite_a_message_that_has_no_such_button(bot, group, friends):
    rui = friends[1]
    notice = await ask(rui, "/help", to=group)
    for data in (f"cancel:{rui.id}", "rank:month:0:1"):
        await rui.send_data(notice, data)
    await ask(rui, "/table", to=group)
    assert notice.edits == 0


async def test_nobody_can_join_anothers_private_table(bot, friends):
    ana, rui = friends[:2]
    await ask(ana, "/play individual", button="Start")
    table = await stored_table(bot)
    await ask(rui, f"/start join_{table.id}", said("not-a-member"))
    assert await stored_table(bot) == table


@pytest.mark.usefixtures("timers_may_ring")
async def test_whatever_an_outsider_makes_up_is_answered_and_changes_nothing(
    idle_bot, telegram, group, friends
):
    lia, outsider = telegram.person("Lia", started=True), telegram.person("Zé")
    match = table_at(group, GAME, friends)
    lobby = table_of(telegram.group("Work", [lia]), Lobby(seats=(lia.id, None, None, None)))
    await idle_bot.store(match, *friends)
    await idle_bot.store(lobby, lia)
    await idle_bot.start()
    before, welcome = await open_tables(idle_bot), await ask(outsider, "/start")
    rng, ids = Random(7), [match.id, lobby.id, friends[0].id, outsider.id, group.id]

    def field(reader):
        likely = {str: [*ids[:2], "fox"], int: [0, 1, *ids[2:], 2**63, -(10**30)]}
        return rng.choice(
            likely.get(reader, ["0", "1", "month", "R2"]) if rng.random() < 0.7 else JUNK
        )

    made_up = {*JUNK, *(f"{press.code}:{rng.choice(JUNK)}" for press in BUTTONS)}
    for press in BUTTONS:
        if readers := [one.type for one in fields(press)]:
            made_up |= {":".join([press.code, *map(str, map(field, readers))]) for _ in range(20)}
    for data in sorted(made_up):
        assert (await outsider.send_data(welcome, data)).text != said("try-again"), data
    for invite in ("join_", "notify_", "notify_-"):
        for subject in [*JUNK, *ids]:
            reply = await ask(outsider, f"/start {invite}{subject}")
            assert reply.text != said("try-again"), (invite, subject)
    assert await open_tables(idle_bot) == before
