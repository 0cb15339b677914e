"""Leavers, latecomers, and players who fall silent."""

import asyncio

import pytest

from core.match import step_away
from tests.core.matches import match_at
from tests.core.notation import position
from tests.support.players import (
    ask,
    hand_message,
    holding,
    make_move,
    open_lobby,
    play_out,
    said,
    turn_of,
)
from tests.support.tables import (
    last_card,
    open_tables,
    record_of,
    resume,
    running_out,
    sit_down,
    stored_counts,
    stored_game,
    stored_table,
    table_of,
)
from tgbot.locales import Say
from tgbot.tables.view import Clock

HANDS = ["R2 R5 G9", "R1 B1 G1", "R3 B3 G3", "R4 B4 G4"]
BACK = "I'm back"


async def leave(person, to=None):
    await person.tap(await ask(person, "/leave", to=to, button="Leave"), "Leave")


class TestLeaving:
    async def test_the_player_on_turn_leaves_and_cards_order_and_direction_stay(
        self, idle_bot, group, friends
    ):
        ana, game = friends[0], position(top="R7", hands=HANDS, direction=-1)
        await sit_down(idle_bot, group, game, friends, think_seconds=60)
        hand = hand_message(ana)
        card = hand.button("🔴2")
        await leave(ana, group)
        await group.wait_for(said("has-left", name="Ana"))
        assert await ana.chat.wait_for(said("you-left")) is hand
        assert (await ana.tap(hand, card)).text == said("refused-not-seated")
        assert await stored_game(idle_bot) == game

    async def test_only_the_asker_can_confirm_and_they_may_think_again(
        self, idle_bot, group, friends
    ):
        ana, rui = friends[:2]
        await sit_down(idle_bot, group, position(top="R7", hands=HANDS), friends)
        question = await ask(ana, "/leave", to=group, button="Leave")
        for label in question.labels:
            assert (await rui.tap(question, label)).text == said("not-your-button")
        await ana.tap(question, said("button-cancel"))
        assert await group.wait_for(said("cancelled")) is question
        assert len((await stored_table(idle_bot)).seated) == 4

    async def test_the_loss_shows_at_once_and_a_late_cancel_does_not_deny_it(
        self, idle_bot, group, friends
    ):
        rui = friends[1]
        await resume(idle_bot, table_of(group, last_card(friends)), friends)
        question = await ask(rui, "/leave", button="Leave")
        cancel = question.button(said("button-cancel"))
        await rui.tap(question, "Leave")
        assert (await rui.tap(question, cancel)).text == said("already-out")
        await ask(rui, "/stats", said("stats-matches", matches=1, wins=0, rate=0))
        assert question.text == f"Table 1\n{said('has-left', name='Rui')}"
        await play_out(friends[0])
        assert await record_of(idle_bot, rui) == (1, 0)

    async def test_in_another_group_it_asks_first_and_in_their_language(
        self, bot, telegram, group, friends
    ):
        ana, other = friends[0], telegram.group("Other", friends)
        await open_lobby(group, ana)
        await open_lobby(other, friends[1])
        ana.language = "pt"
        question = await ask(ana, "/leave", Say("pt")("ask-stand-elsewhere", name="Ana"), to=other)
        assert len(await open_tables(bot)) == 2
        await ana.tap(question, question.buttons[0])
        await group.wait_for(said("closed-deserted"))
        await other.until(lambda: not question.buttons)

    async def test_a_leavers_seat_wins_as_a_computers(self, idle_bot, group, friends):
        pair = friends[:2]
        await resume(idle_bot, table_of(group, last_card(pair, individual=True)), pair)
        await leave(pair[0])
        await group.wait_for(said("match-won-alone", team="🤖 Bip"))

    async def test_a_computer_plays_on_so_the_partner_wins_while_the_leaver_loses(
        self, idle_bot, group, friends
    ):
        ana, _, eva, _ = friends
        await resume(idle_bot, table_of(group, last_card(friends)), friends)
        await leave(ana)
        await eva.chat.wait_for(said("match-won-you"))
        assert [await record_of(idle_bot, one) for one in (ana, eva)] == [(1, 0), (1, 1)]

    async def test_leaving_a_debt_behind_brings_no_fresh_hand_and_one_loss(
        self, idle_bot, group, friends
    ):
        ana, rui = friends[:2]
        game = position(top="R7", hands=["R+2 R5 G9", HANDS[1]])
        await sit_down(idle_bot, group, game, [ana, rui])
        await make_move(ana, "🔴+2")
        await leave(rui)
        table = await group.wait_for(button="Join")
        assert (await rui.tap(table, "Join")).text == said("refused-no-way-back")
        await turn_of(ana)
        assert await stored_counts(idle_bot) == [2, 5]
        await leave(ana)
        await group.wait_for(said("closed-deserted"))
        assert [await record_of(idle_bot, one) for one in (ana, rui)] == [(1, 0), (1, 0)]

    async def test_a_leaver_is_free_to_play_elsewhere(self, idle_bot, group, friends):
        rui = friends[1]
        await sit_down(idle_bot, group, position(top="R7", hands=HANDS), friends)
        await leave(rui)
        await ask(rui, "/play", "Your hand:")
        assert len(await open_tables(idle_bot)) == 2


class TestLatecomers:
    async def test_one_takes_over_a_computers_seat_with_its_cards(self, idle_bot, group, friends):
        ana, rui = friends[:2]
        await sit_down(idle_bot, group, position(top="R7", hands=HANDS[:3]), [ana, None, None])
        await rui.tap(await group.wait_for(button="Join"), "Join")
        await holding(rui, "🔴1 🔷1 💚1")
        await make_move(ana, "🔴2")
        await make_move(rui, "🔴1")

    async def test_with_no_such_seat_they_are_dealt_in_at_the_next_round(
        self, idle_bot, group, friends
    ):
        ana, rui, eva, tiago = friends
        await sit_down(idle_bot, group, position(top="R7", hands=["R2", HANDS[1]]), [ana, rui])
        table = await group.wait_for(button="Join")
        for late in (eva, tiago):
            assert (await late.tap(table, "Join")).text == said("seated-next-round")
        await ask(eva, "/hand", said("no-hand-yet"))
        await ask(tiago, "/leave", said("stood-up"))
        await make_move(ana, "🔴2")
        assert "Round 2" in (await holding(eva, 7)).text
        assert (await stored_game(idle_bot)).scores == (3, 0, 0)

    async def test_one_who_still_waits_when_the_match_ends_is_told(self, idle_bot, group, friends):
        ana, rui, eva, _ = friends
        game = position(top="R7", hands=["R2", HANDS[1]], scores=(99, 0))
        await sit_down(idle_bot, group, game, [ana, rui])
        await eva.tap(await group.wait_for(button="Join"), "Join")
        await make_move(ana, "🔴2")
        result = await eva.chat.wait_for(said("match-won-alone", team="Ana"))
        assert said("never-dealt-in") in result.text
        assert not result.buttons

    async def test_in_pairs_only_while_a_computer_has_a_seat(self, idle_bot, group, friends):
        ana, rui, eva, tiago = friends
        await sit_down(idle_bot, group, position(top="R7", hands=HANDS), [ana, None, eva, tiago])
        table = await group.wait_for("On the table:")
        await rui.tap(table, "Join")
        await holding(rui, "🔴1 🔷1 💚1")
        await group.until(lambda: "Join" not in table.labels)


class TestSilence:
    async def test_the_clock_draws_and_passes_twice_and_then_they_are_away(
        self, idle_bot, group, friends
    ):
        ana, rui = friends[:2]
        game = position(top="R7", hands=["B2 G9", "Y1 Y2"], pile="R9 Y4 R8 Y5")
        await sit_down(idle_bot, group, game, [ana, rui], turn_seconds=0.05, think_seconds=60)
        for person in (ana, rui):
            await person.chat.wait_for(said("you-are-awaited"), button=BACK)
        await holding(ana, "🔴8 🔴9 🔷2 💚9")
        await holding(rui, "⭐1 ⭐2 ⭐4 ⭐5")

    async def test_coming_back_while_the_computer_thinks_gives_the_move_back(
        self, idle_bot, group, friends
    ):
        ana = friends[0]
        match = match_at(position(top="R7", hands=HANDS), [one.id for one in friends])
        table = table_of(group, step_away(match, ana.id), think_seconds=60)
        await resume(idle_bot, table, friends, think_seconds=60)
        hand = hand_message(ana)
        assert said("you-are-away") in hand.text
        assert hand.labels == [BACK, "Última"]
        await asyncio.gather(ana.tap(hand, BACK), ana.tap(hand, BACK))
        await make_move(ana, "🔴2")
        assert await stored_counts(idle_bot) == [2, 3, 3, 3]

    @pytest.mark.parametrize("data", ["u:{}", "m:{}:99:draw"])
    async def test_any_button_of_a_paused_match_brings_its_player_back(
        self, idle_bot, group, friends, data
    ):
        ana = friends[0]
        match = step_away(match_at(position(top="R7", hands=HANDS[:2]), [ana.id, None]), ana.id)
        table = table_of(group, match)
        await resume(idle_bot, table, [ana])
        await ana.send_data(hand_message(ana), data.format(table.id))
        await turn_of(ana)
        assert not (await stored_table(idle_bot)).match.record.moves

    async def test_a_table_that_nobody_attends_closes_with_no_result(
        self, idle_bot, group, friends
    ):
        ana = friends[0]
        match = step_away(match_at(position(top="R7", hands=HANDS[:2]), [ana.id, None]), ana.id)
        table = running_out(table_of(group, match, think_seconds=60), Clock.UNATTENDED)
        await resume(idle_bot, table, [ana], think_seconds=60)
        for chat in (group, ana.chat):
            assert not (await chat.wait_for(said("closed-unattended"))).buttons
        assert await record_of(idle_bot, ana) == (0, 0)
