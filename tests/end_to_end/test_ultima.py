"""The race to press Última. Ana is about to be down to one card."""

import asyncio

import pytest

from core.computers import reflexes
from tests.core.notation import position
from tests.support.players import hand_message, holding, make_move, press_ultima, said, turn_of
from tests.support.tables import sit_down, stored_counts, stored_game
from tgbot.playground.standin import errors

OTHERS = ["R1 B1 G1", "R3 B3 G3", "R4 B4 G4"]
TWO_LEFT = position(top="R7", hands=["R2 G9", *OTHERS])
CALLED, CAUGHT = said("ultima-called"), said("ultima-caught", name="Ana")
MISSED, TOO_SOON = said("ultima-missed"), said("ultima-too-soon")
EXPOSED = said("race-table", name="Ana")


@pytest.fixture
async def exposed(idle_bot, group, friends):
    await sit_down(idle_bot, group, TWO_LEFT, friends)
    await make_move(friends[0], "🔴2")


async def test_an_early_call_is_safe_and_leaves_the_move_buttons_valid(idle_bot, group, friends):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, TWO_LEFT, friends)
    hand = hand_message(ana)
    card = hand.button("🔴2")
    assert await press_ultima(ana) == CALLED
    await ana.tap(hand, card)
    assert await press_ultima(rui) == said("ultima-called-first", name="Ana")
    assert await stored_counts(idle_bot) == [1, 3, 3, 3]


async def test_a_late_call_is_safe_if_it_comes_first(idle_bot, exposed, friends):
    ana, rui = friends[:2]
    assert await press_ultima(ana) == CALLED
    assert await press_ultima(ana) == said("ultima-called-already")
    assert await press_ultima(rui) == said("ultima-called-first", name="Ana")
    assert await stored_counts(idle_bot) == [1, 3, 3, 3]


async def test_a_catch_costs_two_cards_and_leaves_the_move_buttons_valid(
    idle_bot, exposed, friends
):
    ana, rui, _, tiago = friends
    hand = await turn_of(rui)
    card = hand.button("🔴1")
    assert await press_ultima(tiago) == CAUGHT
    assert await press_ultima(tiago) == said("ultima-caught-already", name="Ana")
    assert await press_ultima(ana) == said("ultima-you-were-caught", name="Tiago")
    await holding(ana, 3)
    await rui.tap(hand, card)
    assert await stored_counts(idle_bot) == [3, 2, 3, 3]


async def test_once_the_window_has_closed_the_holder_is_safe(idle_bot, telegram, group, friends):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, TWO_LEFT, friends, ultima_seconds=0.05)
    await make_move(ana, "🔴2")
    await rui.chat.until(
        lambda: "🔴1" in (hand := hand_message(rui)).labels and "❗" not in hand.text
    )
    assert await press_ultima(rui) == said("ultima-window-closed", name="Ana")
    assert await press_ultima(ana) == said("ultima-safe")
    assert await stored_counts(idle_bot) == [1, 3, 3, 3]


async def test_hammering_never_catches_but_a_press_after_the_cooldown_does(
    idle_bot, group, friends
):
    ana, rui = friends[:2]
    now = idle_bot.steady()
    idle_bot.steady = lambda: now
    await sit_down(idle_bot, group, TWO_LEFT, friends)
    assert await press_ultima(rui) == MISSED
    await make_move(ana, "🔴2")
    for _ in range(6):
        now += 0.5
        assert await press_ultima(rui) == TOO_SOON
    now += 2
    assert await press_ultima(rui) == CAUGHT


async def test_the_cooldown_does_not_stop_ones_own_call(idle_bot, group, friends):
    ana, *_, tiago = friends
    now = idle_bot.steady()
    idle_bot.steady = lambda: now
    await sit_down(idle_bot, group, position(top="R7", hands=["R2 G9", *OTHERS], turn=3), friends)
    assert await press_ultima(ana) == MISSED
    await make_move(tiago, "🔴4")
    assert await press_ultima(ana) == CALLED


async def test_three_catches_at_once_cost_two_cards_in_all_and_send_no_message(
    idle_bot, exposed, group, friends
):
    await group.wait_for(EXPOSED)
    toasts = await asyncio.gather(*map(press_ultima, friends[1:]))
    assert toasts == [CAUGHT, *[said("ultima-beaten", name="Rui", other="Ana")] * 2]
    assert await stored_counts(idle_bot) == [3, 3, 3, 3]
    await group.until(lambda: not group.find(EXPOSED))
    assert [len(chat.from_bot) for chat in (group, friends[2].chat, friends[3].chat)] == [1, 1, 1]


async def test_a_partner_is_warned_and_catches_if_they_press_anyway(idle_bot, exposed, friends):
    eva = friends[2]
    await eva.chat.wait_for(said("race-partner", name="Ana", penalty=2))
    assert await press_ultima(eva) == CAUGHT
    assert await stored_counts(idle_bot) == [3, 3, 3, 3]


async def test_the_groups_button_never_catches_a_partner(idle_bot, exposed, group, friends):
    answer = await friends[2].tap(await group.wait_for(EXPOSED), "Última")
    assert answer.text == said("ultima-partner", name="Ana")
    assert await stored_counts(idle_bot) == [1, 3, 3, 3]


async def test_nor_does_the_second_half_of_a_double_tap(idle_bot, group, friends):
    ana, rui, eva, _ = friends
    now = idle_bot.steady()
    idle_bot.steady = lambda: now
    await sit_down(
        idle_bot, group, position("R7", ["R2 G9", OTHERS[0], "R3 B3", OTHERS[2]]), friends
    )
    await make_move(ana, "🔴2")
    await make_move(rui, "🔴1")
    assert await press_ultima(eva) == CALLED
    await eva.chat.wait_for(said("race-partner", name="Ana", penalty=2))
    assert await press_ultima(eva) == said("ultima-partner", name="Ana")
    now += 2
    assert await press_ultima(eva) == CAUGHT


async def test_an_exposed_rival_is_caught_before_an_exposed_partner(idle_bot, group, friends):
    ana, rui, eva, _ = friends
    await sit_down(
        idle_bot, group, position(top="R7", hands=["R2 G9", "R1 B1", *OTHERS[1:]]), friends
    )
    await make_move(ana, "🔴2")
    await make_move(rui, "🔴1")
    assert await press_ultima(eva) == said("ultima-caught", name="Rui")
    assert await stored_counts(idle_bot) == [1, 3, 3, 3]


async def test_the_groups_button_works_for_players_and_not_for_onlookers(
    idle_bot, exposed, telegram, group, friends
):
    table, onlooker = await group.wait_for(EXPOSED), telegram.person("Zé")
    onlooker.join(group)
    assert (await onlooker.tap(table, "Última")).text == said("refused-not-seated")
    assert (await friends[1].tap(table, "Última")).text == CAUGHT
    assert await stored_counts(idle_bot) == [3, 3, 3, 3]


async def test_a_catch_and_a_pending_challenge_are_both_paid(idle_bot, group, friends):
    ana, rui, _, tiago = friends
    await sit_down(idle_bot, group, position(top="R7", hands=["W4 R2", *OTHERS]), friends)
    await make_move(ana, "🌈+4🔷")
    hand = await turn_of(rui)
    challenge = hand.button("Challenge")
    assert await press_ultima(tiago) == CAUGHT
    await rui.tap(hand, challenge)
    assert await stored_counts(idle_bot) == [1 + 2 + 4, 3, 3, 3]


async def test_a_computer_catches_a_rival_who_is_slow(idle_bot, friends, monkeypatch):
    monkeypatch.setattr(reflexes, "REACTION", (0, 0))
    ana = friends[0]
    await sit_down(idle_bot, ana.chat, TWO_LEFT, [ana, None, None, None], think_seconds=60)
    await make_move(ana, "🔴2")
    await holding(ana, 3)


async def test_a_person_can_catch_a_computer_that_forgets(idle_bot, friends, monkeypatch):
    monkeypatch.setattr(reflexes, "FORGETS", 1)
    rui = friends[1]
    await sit_down(idle_bot, rui.chat, TWO_LEFT, [None, rui, None, None])
    await turn_of(rui)
    await press_ultima(rui)
    game = await stored_game(idle_bot)
    assert (len(game.hands[0]), game.exposed) == (3, ())


async def test_the_toast_of_the_card_that_leaves_one_tells_its_player_to_press(
    idle_bot, group, friends
):
    await sit_down(idle_bot, group, TWO_LEFT, friends)
    assert (await make_move(friends[0], "🔴2")).text == said("ultima-now")


async def test_the_window_waits_until_a_rival_has_been_shown_the_race(
    idle_bot, telegram, group, friends
):
    ana, *_, tiago = friends
    await sit_down(idle_bot, group, TWO_LEFT, friends, ultima_seconds=0.9)
    telegram.fail_next(errors.too_many_requests(1), chat=tiago.chat)
    await make_move(ana, "🔴2")
    await tiago.chat.wait_for(said("race-rival", name="Ana"))
    assert await press_ultima(tiago) == CAUGHT


async def test_a_rival_who_could_call_is_shown_the_race_too(idle_bot, group, friends):
    ana, rui = friends[:2]
    game = position(top="R7", hands=["R2 G9", "R1 B1", *OTHERS[1:]])
    await sit_down(idle_bot, group, game, friends)
    await make_move(ana, "🔴2")
    await rui.chat.wait_for(said("race-rival-after-call", name="Ana"))
    assert [await press_ultima(rui) for _ in range(2)] == [CALLED, CAUGHT]
