from core.cards import Colour, card
from core.computers.memory import Recollection, bluff_rate, challenge_rate
from core.computers.odds import Odds
from core.events import Challenged, Dealt, Drew, RoundWon, Why
from core.view import view
from tests.core.computers.asking import after
from tests.core.notation import position

HANDS = [
    "B1 B2 B3 B4 B5 B6 W",
    "R7 R0 R+2 G4 G5 G6 W4",
    "Y1 Y2 Y3 Y4 Y5 Y6 Y8",
    "G1 G2 G3 G7 G8 G9 GS",
]
TOOK_FOUR = Drew(1, 4, Why.PLUS_FOUR)


def hands(history):
    return Recollection(view(position("R9", HANDS), 0), history).hands


def leanings(colour, *moves, **rules):
    _, history = after(position("R9", HANDS, pile="Y9", **rules), *moves)
    return [hand.leanings[colour] for hand in hands(history)]


def odds(*moves, held=HANDS):
    game, history = after(position("R9", held, pile="Y7 B7 B8"), *moves)
    return Odds(view(game, game.turn), history)


def test_a_player_who_drew_on_a_colour_is_less_likely_to_follow_it():
    known = odds("0: draw")
    assert known.can_follow(0, Colour.RED, 9) < 0.7 < 0.9 < known.can_follow(0, Colour.BLUE, 9)


def test_naming_a_colour_hints_at_holding_it():
    assert leanings(Colour.BLUE, "0: W=B")[0] > 1


def test_a_card_played_straight_from_the_pile_hints_at_nothing():
    assert leanings(Colour.YELLOW, "0: draw", "0: Y9") == [1, 1, 1, 1]


def test_penalty_cards_water_down_what_was_known():
    _, history = after(position("R9", HANDS, pile="Y7"), "0: draw")
    before = hands(history)[0].leanings[Colour.RED]
    later = hands([*history, Drew(0, 4, Why.PLUS_FOUR)])[0].leanings[Colour.RED]
    assert before < later < 1


def test_what_is_known_of_a_hand_goes_with_it_in_a_swap_and_a_rotation():
    swapped = leanings(Colour.RED, "0: draw", "0: pass", "1: R7>0", seven_zero=True)
    rotated = leanings(Colour.RED, "0: draw", "0: pass", "1: R0", seven_zero=True)
    assert swapped[1] < swapped[0] < swapped[2] == 1
    assert rotated[1] < rotated[2] < rotated[0] == 1


def test_a_new_deal_wipes_what_was_known():
    _, history = after(position("R9", HANDS), "0: draw")
    assert set(hands([*history, Dealt(2, 1, card("G1"))])[0].leanings.values()) == {1}


def test_a_four_is_more_suspect_from_a_long_hand_than_from_a_short_one():
    long, short = (
        odds("0: W4=B", held=[hand, *HANDS[1:]]).four_is_bluff(0)
        for hand in ("W4 B1 B2 B3 B4 B5 B6", "W4 B1")
    )
    assert short < 0.2 < 0.5 < long


def test_a_seat_is_known_by_how_it_met_earlier_fours():
    stranger = challenge_rate([], 1)
    assert challenge_rate([TOOK_FOUR], 1) < stranger < challenge_rate([Challenged(1, 0, False)], 1)
    assert challenge_rate([TOOK_FOUR, Challenged(1, 0, False)], 3) == stranger


def test_a_four_that_could_not_be_challenged_tells_nothing():
    history = [Drew(1, 8, Why.PLUS_FOUR), TOOK_FOUR, RoundWon(1, 0, ())]
    assert challenge_rate(history, 1) == challenge_rate([], 1)


def test_a_seat_is_known_by_what_challenges_showed():
    honest, caught = (bluff_rate([Challenged(1, 0, verdict)], 0) for verdict in (False, True))
    assert honest < bluff_rate([], 0) < caught
