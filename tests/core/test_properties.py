"""What holds at every step of whole matches, at every table and under any house rules."""

import json
from collections import Counter
from dataclasses import fields, replace
from itertools import islice, product
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from core.actions import TABLE, Act, CloseWindow, Deal, Play, is_turn_move
from core.cards import COLOURS, DECK, FACES
from core.engine import apply, legal_actions, silent_action
from core.events import RoundWon
from core.game import Four, evolve
from core.record import Record, steps
from core.refusals import Refused
from core.rules import (
    MAX_SEATS,
    MIN_SEATS,
    ONE_ROUND,
    PAIRS,
    TARGETS,
    HouseRules,
    each_for_themselves,
)
from core.shuffle import SEED_BYTES
from core.snapshot import dump_game, dump_record, load_game, load_record
from core.view import view
from tests.core.notation import all_cards
from tests.core.random_play import random_steps

TABLES = {"pairs": PAIRS} | {
    f"{seats} players": each_for_themselves(seats) for seats in range(MIN_SEATS, MAX_SEATS + 1)
}
SWITCHES = [field.name for field in fields(HouseRules) if field.type is bool]
COMBINATIONS = [
    dict(zip(SWITCHES, states, strict=True))
    for states in product((False, True), repeat=len(SWITCHES))
]
WHOLE_DECK = Counter(DECK)

every_table = pytest.mark.parametrize("teams", TABLES.values(), ids=TABLES)
seeds = st.binary(min_size=SEED_BYTES, max_size=SEED_BYTES)
house_rules = st.builds(
    lambda target, switches: HouseRules(target, **switches),
    st.sampled_from(TARGETS),
    st.sampled_from(COMBINATIONS),
)


def over_matches(count):
    """Give the test a seed, house rules and the players' luck, the same on every run."""
    seeded = settings(
        max_examples=count,
        derandomize=True,
        deadline=None,
        # A smaller seed is no simpler a match, so shrinking would only take time.
        phases=[Phase.generate],
        suppress_health_check=[HealthCheck.differing_executors, HealthCheck.too_slow],
    )
    return lambda test: seeded(given(seed=seeds, rules=house_rules, luck=st.integers())(test))


def positions(seed, teams, rules, luck):
    record = Record(seed, teams, rules)
    yield record.opening()
    yield from (step.after for step in random_steps(record, luck))


def through_json(data):
    return json.loads(json.dumps(data))


@every_table
@over_matches(4)
def test_the_same_108_cards_exist(teams, seed, rules, luck):
    for game in positions(seed, teams, rules, luck):
        assert all_cards(game) == WHOLE_DECK


@every_table
@over_matches(4)
def test_someone_can_act_until_the_match_is_won(teams, seed, rules, luck):
    *running, last = positions(seed, teams, rules, luck)
    for game in running:
        if game.result is None:
            assert is_turn_move(silent_action(game))
            assert all(game.hands)
            assert all(len(game.hands[seat]) == 1 for seat in game.exposed)
            assert len(set(game.exposed)) == len(game.exposed)
        else:
            assert Deal() in legal_actions(game, TABLE)
    assert last.scores[last.winner] >= rules.target
    assert not any(legal_actions(last, seat) for seat in (TABLE, *range(len(last.hands))))


@every_table
def test_no_combination_of_house_rules_freezes_a_round(teams):
    for luck, switches in enumerate(COMBINATIONS):
        seed = Random(luck).randbytes(SEED_BYTES)
        *_, last = positions(seed, teams, HouseRules(ONE_ROUND, **switches), luck)
        assert last.result.is_blocked or not last.hands[last.result.seat]
        assert all_cards(last) == WHOLE_DECK


@every_table
@over_matches(2)
def test_apply_accepts_exactly_the_legal_actions(teams, seed, rules, luck):
    rng = Random(luck)
    for game in positions(seed, teams, rules, luck):
        seats = range(TABLE - 1, len(game.hands) + 1)
        legal = {(seat, action) for seat in seats for action in legal_actions(game, seat)}
        tried = legal | near_misses(game, legal, seats, rng)
        assert {attempt for attempt in tried if is_accepted(game, *attempt)} == legal


def near_misses(game, legal, seats, rng):
    """Legal actions from the wrong seat, cards with the wrong details, and anything else."""
    held = game.hands[game.turn]
    anyone = rng.choice(seats)
    others = (*Act, Deal(rng.randrange(MAX_SEATS)), CloseWindow(rng.choice(seats)))
    details = rng.choice((None, *COLOURS)), rng.choice((None, *seats))
    return {
        *((anyone, action) for _, action in legal),
        *((seat, action) for seat in (game.turn, anyone) for action in others),
        *((game.turn, Play(card)) for card in (*held, rng.choice(FACES))),
        *((game.turn, Play(card, *details)) for card in held),
    }


def is_accepted(game, seat, action):
    try:
        apply(game, seat, action)
    except Refused:
        return False
    return True


@every_table
@over_matches(3)
def test_a_view_is_unchanged_when_what_is_hidden_changes(teams, seed, rules, luck):
    rng = Random(luck)
    for game in positions(seed, teams, rules, luck):
        for seat in {game.turn, rng.choice((None, *range(len(game.hands))))}:
            assert view(with_other_secrets(game, seat, rng), seat) == view(game, seat)


def with_other_secrets(game, seat, rng):
    """The same game to that seat's eyes, with other hands, pile, seed and truth of the +4."""
    others = (hand for other, hand in enumerate(game.hands) if other != seat)
    hidden = [*game.pile, *(card for hand in others for card in hand)]
    cut = rng.randrange(1, len(hidden)) if len(hidden) > 1 else 0
    supply = reversed(hidden[cut:] + hidden[:cut])
    hands = tuple(
        hand if other == seat else tuple(islice(supply, len(hand)))
        for other, hand in enumerate(game.hands)
    )
    return evolve(
        game,
        hands=hands,
        pile=tuple(supply),
        seed=rng.randbytes(SEED_BYTES),
        drawn=game.drawn and hands[game.turn][-1],
        four=game.four and Four(game.four.seat, not game.four.is_bluff),
    )


@every_table
@over_matches(2)
def test_a_stored_position_loads_equal(teams, seed, rules, luck):
    for game in positions(seed, teams, rules, luck):
        assert load_game(through_json(dump_game(game))) == game


@every_table
@over_matches(3)
def test_the_seed_and_the_moves_replay_to_the_same_end(teams, seed, rules, luck):
    record = Record(seed, teams, rules)
    played = list(random_steps(record, luck))
    record = replace(record, moves=tuple(step.move for step in played))
    assert list(steps(load_record(through_json(dump_record(record))))) == played


@every_table
@over_matches(3)
def test_scores_are_the_sum_of_the_rounds_won(teams, seed, rules, luck):
    won = Counter()
    for _, _, events, game in random_steps(Record(seed, teams, rules), luck):
        for event in events:
            if isinstance(event, RoundWon) and event.seat is not None:
                won[game.teams[event.seat]] += event.points
        assert game.scores == tuple(won[team] for team in range(len(set(game.teams))))
