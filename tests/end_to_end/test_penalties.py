"""+2 chains, and the +4 with its challenge."""

import asyncio

import pytest

from tests.core.notation import all_cards, position
from tests.support.players import SAY, ask, hand_message, holding, make_move, said, turn_of
from tests.support.tables import sit_down, stored_counts, stored_game

OTHERS = ["R1 B1 G1", "R3 B3 G3", "R4 B4 G4"]
HONEST, BLUFF = "W4 B2 G9", "W4 B7 G9"


async def test_a_chain_of_plus_twos_grows_until_someone_draws_it(idle_bot, group, friends):
    ana, rui, eva, tiago = friends
    game = position(top="R7", hands=["R+2 B2 G9", "B+2 R1 W4", "G+2 B3 G3", "R4 B4 G4"])
    await sit_down(idle_bot, group, game, friends)
    await make_move(ana, "🔴+2")
    assert (await turn_of(rui)).labels == ["🔷+2", "Draw 2", SAY, "Última"]
    await make_move(rui, "🔷+2")
    await group.wait_for(said("their-turn-debt", name="Eva", card="+2", debt=4))
    await make_move(eva, "Draw 4")
    assert await stored_counts(idle_bot) == [2, 2, 7, 3]
    assert (await turn_of(tiago)).labels == ["🔷4", "Draw", SAY, "Última"]


async def test_six_cards_owed_with_two_left_to_draw_cost_what_there_is(idle_bot, group, friends):
    ana, rui, eva, _ = friends
    game = position(top="R7", hands=[HONEST, *OTHERS], pile="Y1", discards="")
    await sit_down(idle_bot, group, game, friends)
    await make_move(ana, "🌈+4🔷")
    await make_move(rui, "Challenge")
    await holding(rui, "🔴1 🔴7 🔷1 💚1 ⭐1")
    await make_move(eva, "Draw")
    after = await stored_game(idle_bot)
    assert (after.turn, all_cards(after)) == (3, all_cards(game))


@pytest.mark.parametrize(
    ("cards", "answer", "counts", "turn"),
    [
        (HONEST, "Challenge", [2, 9, 3, 3], 2),
        (BLUFF, "Challenge", [6, 3, 3, 3], 1),
        (BLUFF, "Accept", [2, 7, 3, 3], 2),
    ],
)
async def test_a_plus_four_is_accepted_or_challenged(
    idle_bot, group, friends, cards, answer, counts, turn
):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, position(top="R7", hands=[cards, *OTHERS]), friends)
    await make_move(ana, "🌈+4💚")
    assert (await turn_of(rui)).labels == ["Accept", "Challenge", SAY, "Última"]
    await make_move(rui, answer)
    assert await stored_counts(idle_bot) == counts
    assert (await turn_of(friends[turn])).labels[0].startswith("💚")
    assert "💚9" not in hand_message(rui).text


async def test_a_plus_four_on_a_wild_is_judged_against_the_colour_named(idle_bot, group, friends):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, position(top="W=G", hands=[HONEST, *OTHERS]), friends)
    await make_move(ana, "🌈+4🔴")
    await make_move(rui, "Challenge")
    assert await stored_counts(idle_bot) == [6, 3, 3, 3]


async def test_silence_through_the_window_accepts_the_four(idle_bot, group, friends):
    ana, rui, eva, _ = friends
    game = position(top="R7", hands=[BLUFF, *OTHERS])
    await sit_down(idle_bot, group, game, friends, challenge_seconds=0.05)
    await make_move(ana, "🌈+4💚")
    await turn_of(eva)
    assert (await holding(rui, 7)).labels == [SAY, "Última"]


async def test_accept_tapped_twice_costs_four_cards_once(idle_bot, group, friends):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, position(top="R7", hands=[HONEST, *OTHERS]), friends)
    await make_move(ana, "🌈+4💚")
    hand = await turn_of(rui)
    answers = await asyncio.gather(rui.tap(hand, "Accept"), rui.tap(hand, "Accept"))
    assert [answer.text for answer in answers].count(said("stale-tap")) == 1
    assert await stored_counts(idle_bot) == [2, 7, 3, 3]


async def test_the_seat_of_a_bluffer_who_leaves_before_the_challenge_pays(idle_bot, group, friends):
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, position(top="R7", hands=[BLUFF, *OTHERS]), friends)
    await make_move(ana, "🌈+4💚")
    await ana.tap(await ask(ana, "/leave", to=group, button="Leave"), "Leave")
    await make_move(rui, "Challenge")
    assert await stored_counts(idle_bot) == [6, 3, 3, 3]
