from collections import Counter

from core import lesson
from core.cards import DECK
from core.events import Called, Caught, Challenged, Drew, Why
from core.lesson import END, LEARNER, STEPS, Point
from core.view import view
from tests.core.notation import all_cards, card_counts, options

PLACES = {step.point: place for place, step in enumerate(STEPS)}


def before(point):
    return lesson.position(PLACES[point])[0]


def events_of(point):
    return lesson.position(PLACES[point] + 1)[1]


def test_it_is_a_whole_round_with_the_whole_deck():
    assert card_counts(before(Point.COLOUR)) == [7, 7, 7, 7]
    assert all(all_cards(lesson.position(place)[0]) == Counter(DECK) for place in range(END + 1))
    game, _ = lesson.position(END)
    assert (game.result.seat, game.scores, game.winner) == (LEARNER, (67, 0), None)
    assert card_counts(game) == [0, 9, 3, 6]


def test_the_first_steps_offer_only_what_they_teach():
    assert options(before(Point.COLOUR), LEARNER) == {"R8", "draw"}
    assert options(before(Point.NUMBER), LEARNER) == {"B3", "draw"}
    assert options(before(Point.DRAW), LEARNER) == {"draw"}
    assert options(before(Point.CHAIN), LEARNER) == {"G+2", "draw"}


def test_the_chain_costs_the_next_rival_four():
    assert Drew(1, 4, Why.PLUS_TWO) in events_of(Point.CHAIN)


def test_a_rivals_bluff_is_caught_and_the_learners_is_not():
    assert Challenged(LEARNER, against=1, was_bluff=True) in events_of(Point.CHALLENGE)
    assert view(before(Point.BLUFF), LEARNER).four_would_be_bluff
    assert Drew(3, 4, Why.PLUS_FOUR) in events_of(Point.CALL)


def test_ultima_is_pressed_once_to_catch_and_once_to_call():
    assert Caught(3, by=LEARNER) in events_of(Point.CATCH)
    assert Called(LEARNER, early=False) in events_of(Point.CALL)
