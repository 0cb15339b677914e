"""The table that the whole group sees."""

from copy import copy

import pytest

from tests.core.notation import position
from tests.support.players import ask, line_after, make_move, said
from tests.support.tables import finish_match, sit_down
from tgbot.chat.table.shared import BURYING_TALK

HANDS = ["W R2 Y9", "R1 B1 G1", "R3 B3 G3", "R4 B4 G4 Y4"]
GAME = position(top="R7", hands=HANDS, scores=(42, 17))


def tables_in(group):
    return [message for message in group.from_bot if "On the table:" in message.text]


async def test_it_follows_the_play_in_one_message_and_never_shows_a_hand(
    idle_bot, telegram, group, friends
):
    shown = []
    telegram.on_change.append(
        lambda change: change.message.chat is group and shown.append(repr(change.message))
    )
    await sit_down(idle_bot, group, GAME, friends)
    table = await group.wait_for("On the table:")
    await make_move(friends[0], "🌈🔷")
    assert await group.wait_for(said("their-turn", name="Rui")) is table
    assert line_after(table, "On the table:").startswith("🌈🔷")
    assert said("colour-blue") in table.text
    assert "42 – 17" in table.text
    assert [line_after(table, name).split()[1] for name in ("Eva", "Tiago")] == ["3", "4"]
    assert said("move-played", who="other", name="Ana", card="🌈🔷") in table.text
    assert "Última" in table.labels
    assert f"https://t.me/{telegram.bot.username}" in [button.url for button in table.buttons]
    for hidden in ("Your hand", "🔴2", "⭐9", "🔷1", "💚3", "⭐4"):
        assert not [text for text in shown if hidden in text]


async def test_each_round_leaves_its_sum_behind_and_moves_the_table_down(idle_bot, group, friends):
    await sit_down(idle_bot, group, position(top="R7", hands=["R2", *HANDS[1:]]), friends)
    first = await group.wait_for("On the table:")
    await make_move(friends[0], "🔴2")
    second = await group.wait_for("On the table:", after=first)
    await group.until(lambda: not first.buttons)
    assert "Round 2" in second.text
    for part in ("🔴1 🔷1 💚1 = 3", "🔴4 🔷4 💚4 ⭐4 = 16", "+19"):
        assert part in first.text


async def test_a_tap_that_crosses_the_new_deal_leaves_the_sum_standing(idle_bot, group, friends):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, position(top="R7", hands=["R2", *HANDS[1:]]), friends)
    first = await group.wait_for("On the table:")
    as_it_was = copy(first)
    await make_move(ana, "🔴2")
    await group.wait_for("On the table:", after=first)
    await group.until(lambda: not first.buttons)
    await rui.tap(as_it_was, "Última")
    await ask(rui, "/help", to=group)
    assert not first.deleted


async def test_the_match_ends_with_its_last_round_and_then_the_result(idle_bot, group, friends):
    await finish_match(idle_bot, group, friends)
    result = await group.wait_for(button="Rematch")
    assert said("match-won-pair", team=said("pair", one="Ana", other="Eva")) in result.text
    await group.until(lambda: [one for one in group.from_bot if one.buttons] == [result])
    assert group.find(said("round-won", who="other", name="Ana", round=1)).id < result.id


@pytest.mark.parametrize("command", ["/table", "/play"])
async def test_asking_for_a_table_moves_the_one_there_is_to_the_bottom(
    idle_bot, group, friends, command
):
    await sit_down(idle_bot, group, GAME, friends)
    old = await group.wait_for("On the table:")
    new = await ask(friends[1], command, "On the table:", to=group)
    await group.until(lambda: old.deleted)
    assert tables_in(group) == [new]


async def test_talk_that_the_bot_can_see_buries_it_and_it_comes_back(idle_bot, telegram, friends):
    group = telegram.group("Chatty", friends, privacy=False)
    await sit_down(idle_bot, group, GAME, friends)
    await group.wait_for("On the table:")
    await make_move(friends[0], "🔴2")
    await group.wait_for("On the table: 🔴2")
    talk = [friends[1].say("Hurry up!", to=group) for _ in range(BURYING_TALK)]
    new = await group.wait_for("On the table:", after=talk[-1])
    await group.until(lambda: tables_in(group) == [new])


async def test_a_player_can_look_at_it_in_private(idle_bot, group, friends):
    await sit_down(idle_bot, group, GAME, friends)
    copy = await ask(friends[1], "/table", "On the table: 🔴7")
    assert "Your hand" not in copy.text
    assert not copy.buttons
