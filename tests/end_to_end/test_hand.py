"""The private hand: its fixed lines, its buttons, and how it stays in sight."""

import json

import pytest

from storage.in_play import open_tables
from tests.core.notation import position
from tests.support.players import (
    SAY,
    ask,
    hand_message,
    holding,
    line_after,
    make_move,
    move_buttons,
    press_ultima,
    said,
    turn_of,
)
from tests.support.tables import sit_down, stored_game
from tests.support.watching import eventually
from tgbot.chat.table import bell

OTHERS = ["R1 B1 G1", "R3 B3 G3", "R4 B4 G4"]


def rows(message):
    return [[button.label for button in row] for row in message.keyboard]


def with_hands(person):
    return [message for message in person.chat.from_bot if "Your hand:" in message.text]


async def test_it_has_the_score_the_top_card_and_the_cards_in_order(idle_bot, group, friends):
    game = position(top="R7", hands=["W4 Y5 GS W B7 YR B+2 R2", *OTHERS], scores=(42, 17))
    await sit_down(idle_bot, group, game, friends)
    hand, rivals = hand_message(friends[0]), hand_message(friends[1])
    assert "Round 1 · Us 42 – 17 Them" in hand.text
    assert "Round 1 · Us 17 – 42 Them" in rivals.text
    assert line_after(hand, "On the table:") == "🔴7"
    assert line_after(hand, "Your hand:") == "🔴2 🔷7 🔷+2 💚⊘ ⭐5 ⭐⇄ 🌈 🌈+4"
    assert hand.photo is None


async def test_only_the_player_on_turn_has_moves_and_ultima_is_always_last(
    idle_bot, group, friends
):
    game = position(top="R7", hands=["W B7 R2 G9 R2 W", *OTHERS])
    await sit_down(idle_bot, group, game, friends)
    assert rows(hand_message(friends[0])) == [
        ["🌈🔴", "🌈🔷", "🌈💚", "🌈⭐"],
        ["🔴2", "🔷7", "Draw"],
        [SAY],
        ["Última"],
    ]
    assert [rows(hand_message(other)) for other in friends[1:]] == [[[SAY], ["Última"]]] * 3


async def test_a_wild_and_its_colour_are_one_tap_which_is_stored_before_it_is_answered(
    idle_bot, group, friends
):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, position(top="R7", hands=["W B7 G9", *OTHERS]), friends)
    hand = hand_message(ana)
    await ana.tap(hand, "🌈🔷")
    assert (await stored_game(idle_bot)).turn == 1
    assert line_after(await turn_of(rui), "On the table:") == "🌈🔷"
    assert rows(hand_message(rui)) == [["🔷1", "Draw"], [SAY], ["Última"]]
    assert await holding(ana, "🔷7 💚9") is hand


async def test_a_drawn_card_that_fits_is_offered_alone_with_pass(idle_bot, group, friends):
    ana, rui = friends[:2]
    game = position(top="R7", hands=["R2 G9", *OTHERS], pile="R9 Y2")
    await sit_down(idle_bot, group, game, friends)
    await make_move(ana, "Draw")
    assert rows(hand_message(ana)) == [["🔴9", "Pass"], [SAY], ["Última"]]
    await make_move(ana, "Pass")
    await make_move(rui, "Draw")
    assert rows(await holding(rui, "🔴1 🔷1 💚1 ⭐2")) == [[SAY], ["Última"]]


@pytest.mark.parametrize(("cards", "is_bluff"), [("W4 B7 G9", True), ("W4 B2 G9", False)])
async def test_a_plus_four_is_offered_and_warns_when_it_would_be_a_bluff(
    idle_bot, group, friends, cards, is_bluff
):
    await sit_down(idle_bot, group, position(top="R7", hands=[cards, *OTHERS]), friends)
    hand = hand_message(friends[0])
    assert ["🌈+4🔴", "🌈+4🔷", "🌈+4💚", "🌈+4⭐"] in rows(hand)
    assert ("bluff" in hand.text) == is_bluff


async def test_a_rounds_result_appears_in_the_hand(idle_bot, group, friends):
    game = position(top="R7", hands=["R2", *OTHERS])
    await sit_down(idle_bot, group, game, friends, break_seconds=60)
    await make_move(friends[0], "🔴2")
    hand = await friends[1].chat.wait_for("Us 0 – 15 Them")
    assert "🔴4 🔷4 💚4 = 12" in hand.text
    assert rows(hand) == [[SAY], ["Última"]]
    winners = await friends[0].chat.wait_for("Us 15 – 0 Them")
    assert "On the table: 🔴2\nYour hand:\n" in winners.text


async def test_the_next_round_is_dealt_into_the_same_message_with_the_same_ultima(
    idle_bot, group, friends
):
    ana = friends[0]
    await sit_down(idle_bot, group, position(top="R7", hands=["R2", *OTHERS]), friends)
    hand = hand_message(ana)
    ultima = hand.button("Última").data
    await make_move(ana, "🔴2")
    assert await ana.chat.wait_for("Round 2 · Us 15 – 0 Them") is hand
    assert await holding(ana, 7) is hand
    assert hand.keyboard[-1][0].data == ultima


async def test_a_buried_hand_comes_back_for_a_race(idle_bot, group, friends):
    ana, tiago = friends[0], friends[3]
    await sit_down(idle_bot, group, position(top="R7", hands=["R2 R5", *OTHERS]), friends)
    reply = await ask(tiago, "/help", "/play")
    await make_move(ana, "🔴2")
    await tiago.chat.wait_for(said("race-rival", name="Ana"), after=reply)


class TestBurying:
    @pytest.fixture(autouse=True)
    async def anas_turn(self, idle_bot, group, friends):
        await sit_down(idle_bot, group, position(top="R7", hands=["R2 R5 G9", *OTHERS]), friends)

    @pytest.mark.parametrize("text", ["/hand", "hello"])
    async def test_on_turn_it_is_sent_again_and_the_old_one_goes(self, friends, text):
        ana, old = friends[0], hand_message(friends[0])
        new = await ask(ana, text, "Your hand:")
        await ana.chat.until(lambda: old.deleted and len(with_hands(ana)) == 1)
        assert move_buttons(new)
        await make_move(ana, "🔴2")

    async def test_off_turn_it_lets_them_read_and_comes_back_with_their_turn(self, friends):
        ana, rui = friends[:2]
        reply = await ask(rui, "/help", "/play")
        assert hand_message(rui).id < reply.id
        await make_move(ana, "🔴2")
        assert (await turn_of(rui)).id > reply.id

    async def test_the_hand_command_in_the_group_sends_it_in_private(self, group, friends):
        rui, old = friends[1], hand_message(friends[1])
        rui.say("/hand", to=group)
        await rui.chat.wait_for("Your hand:", after=old)
        assert group.find("Your hand") is None


class TestRinging:
    """Edits make no sound, so a turn is sent as a new hand, with nothing below it."""

    GAME = position(top="R7", hands=["R2 R5 G9", "W4 R1 G1", *OTHERS[1:]])

    @pytest.fixture(autouse=True)
    def patience(self, monkeypatch):
        monkeypatch.setattr(bell, "PATIENCE_SECONDS", 600)

    async def has_rung(self, person, text):
        new = await person.chat.wait_for(text)
        await person.chat.until(lambda: person.chat.from_bot == [new])
        assert new.text.startswith(text)
        assert move_buttons(new)
        assert not new.silent

    async def test_someone_idle_gets_it_at_once(self, idle_bot, group, friends):
        await sit_down(idle_bot, group, self.GAME, friends)
        await make_move(friends[0], "🔴2")
        await self.has_rung(friends[1], said("nudge"))

    async def test_someone_who_has_just_tapped_gets_it_only_if_they_face_a_plus_four(
        self, idle_bot, group, friends
    ):
        ana, rui, eva, _ = friends
        await sit_down(idle_bot, group, self.GAME, friends)
        hand = hand_message(rui)
        await press_ultima(rui)
        await press_ultima(eva)
        await make_move(ana, "🔴2")
        await make_move(rui, "🌈+4🔷")
        await self.has_rung(eva, said("nudge-four", name="Rui"))
        assert rui.chat.from_bot == [hand]

    async def test_so_does_a_plus_four_that_cannot_be_challenged(self, idle_bot, group, friends):
        ana, rui = friends[:2]
        game = position(top="R7", hands=["W4 B1 G1", *OTHERS], no_bluffing=True)
        await sit_down(idle_bot, group, game, friends)
        await press_ultima(rui)
        await make_move(ana, "🌈+4🔷")
        await self.has_rung(rui, said("nudge"))

    async def test_or_else_after_a_moment_with_the_buttons_where_they_were(
        self, idle_bot, group, friends, monkeypatch
    ):
        ana, rui = friends[:2]
        await sit_down(idle_bot, group, self.GAME, friends)
        await ana.chat.wait_for(button="Draw")
        await press_ultima(rui)
        first = hand_message(rui)
        monkeypatch.setattr(bell, "PATIENCE_SECONDS", 0.05)
        await make_move(ana, "🔴2")
        await self.has_rung(rui, said("nudge"))
        assert hand_message(rui).keyboard == first.keyboard

    async def test_it_costs_one_commit_and_a_restart_may_repeat_the_deletion(
        self, idle_bot, telegram, group, friends, monkeypatch
    ):
        saves, save_messages = [], open_tables.save_messages

        async def watched(connection, table_id, messages):
            await save_messages(connection, table_id, messages)
            saves.append(json.loads(messages))

        monkeypatch.setattr(open_tables, "save_messages", watched)
        await sit_down(idle_bot, group, self.GAME, friends)
        await eventually(lambda: saves and saves[-1]["board"] and len(saves[-1]["hands"]) == 4)
        saves.clear()
        await make_move(friends[0], "🔴2")
        await self.has_rung(friends[1], said("nudge"))
        await idle_bot.stop()
        assert len([one for one in saves if one["leftovers"]]) <= 1 <= len(saves) <= 2

        await idle_bot.start()
        await make_move(friends[1], "🔴1")

    async def test_a_hand_too_old_to_delete_loses_its_buttons(self, idle_bot, group, friends):
        await sit_down(idle_bot, group, self.GAME, friends)
        old = hand_message(friends[1])
        old.date -= 3 * 24 * 3600
        await make_move(friends[0], "🔴2")
        assert await friends[1].chat.wait_for(said("hand-moved")) is old
        assert not old.buttons
