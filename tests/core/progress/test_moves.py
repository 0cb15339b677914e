import pytest

from core.engine import apply
from core.progress.deeds import Deed
from core.progress.feats import deeds_in_round
from core.record import Step, parse_move
from tests.core.notation import position

OTHERS = ["G1 G2 G3", "Y3 Y4 Y5", "B7 B8 B9"]


def deeds(game, *moves, seat=0):
    steps = []
    for move in map(parse_move, moves):
        after, events = apply(game, move.seat, move.action)
        steps.append(Step(game, move, events, after))
        game = after
    return deeds_in_round(steps, seat)


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("R1", {Deed.RED}),
        ("R7", {Deed.RED, Deed.TWIN}),
        ("B7", {Deed.BLUE, Deed.COLOUR_SWITCH}),
        ("G7", {Deed.GREEN, Deed.COLOUR_SWITCH}),
        ("Y7", {Deed.YELLOW, Deed.COLOUR_SWITCH}),
        ("RS", {Deed.RED, Deed.SKIP}),
        ("RR", {Deed.RED, Deed.REVERSE}),
        ("R+2", {Deed.RED, Deed.PLUS_TWO}),
        ("W=B", {Deed.WILD}),
        ("W4=B", {Deed.HONEST_FOUR}),
    ],
)
def test_a_card_counts_for_what_it_is(card, expected):
    game = position("R7", [f"{card.partition('=')[0]} B1 B2", *OTHERS])
    assert deeds(game, f"0: {card}") == dict.fromkeys(expected, 1)


def test_moves_of_computers_and_of_other_seats_are_not_theirs():
    game = position("R7", ["R1 B1 B2", *OTHERS])
    assert not deeds(game, "0: R1 (auto)", "1: G1")


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ("R1", {Deed.WENT_OUT}),
        ("RS", {Deed.WENT_OUT, Deed.OUT_ON_SPECIAL}),
        ("W4=B", {Deed.WENT_OUT, Deed.OUT_ON_SPECIAL, Deed.OUT_ON_FOUR}),
    ],
)
def test_going_out_counts_with_the_card_that_did_it(last, expected):
    done = deeds(position("R7", [last.partition("=")[0], *OTHERS]), f"0: {last}")
    assert set(done) & {Deed.WENT_OUT, Deed.OUT_ON_SPECIAL, Deed.OUT_ON_FOUR} == expected


def test_the_second_plus_two_passes_the_debt_on_and_the_third_makes_a_long_chain():
    game = position("R7", ["R+2 B1 B2", "G+2 G1 G2", "Y+2 Y1 Y2", "B7 B8 B9"])
    by_seat = [deeds(game, "0: R+2", "1: G+2", "2: Y+2", seat=seat) for seat in range(3)]
    assert [done[Deed.DEBT_PASSED_ON] for done in by_seat] == [0, 1, 1]
    assert [done[Deed.LONG_CHAIN] for done in by_seat] == [0, 0, 1]


def test_a_bluff_counts_by_its_answer():
    game = position("R7", ["W4 R1 B2", *OTHERS])
    assert deeds(game, "0: W4=B", "1: accept (auto)") == {Deed.BLUFF_ACCEPTED: 1}
    assert deeds(game, "0: W4=B", "1: challenge") == {Deed.BLUFF_EXPOSED: 1}
    assert deeds(game, "0: W4=B", "1: challenge", seat=1) == {Deed.CHALLENGE_WON: 1}


def test_a_press_between_a_bluff_and_its_answer_does_not_hide_the_answer():
    game = position("R7", ["W4 R1", *OTHERS])
    assert deeds(game, "0: W4=B", "3: catch", "1: accept")[Deed.BLUFF_ACCEPTED] == 1


def test_a_wrong_challenge_counts_for_nothing():
    game = position("R7", ["W4 B1 B2", *OTHERS])
    assert deeds(game, "0: W4=B", "1: challenge") == {Deed.HONEST_FOUR: 1}
    assert not deeds(game, "0: W4=B", "1: challenge", seat=1)


def test_a_call_counts_early_or_late_but_not_when_it_lapses():
    game = position("R7", ["R1 B2", *OTHERS], pile="G9")
    called = {Deed.RED: 1, Deed.CALL: 1, Deed.ROUND_WITH_CALL: 1}
    assert deeds(game, "0: call", "0: R1") == deeds(game, "0: R1", "0: call") == called
    assert not deeds(game, "0: call", "0: draw")


def test_catching_a_rival_counts_and_catching_a_partner_does_not():
    game = position("R7", ["R1 B2", *OTHERS])
    assert deeds(game, "0: R1", "1: catch", seat=1) == {Deed.CATCH: 1}
    assert not deeds(game, "0: R1", "2: catch", seat=2)


def test_only_a_rival_who_is_nearly_out_counts_as_stopped():
    hands = ["RS RR B2", "G1 G2", "Y3 Y4 Y5", "B7 B8 B9"]
    assert deeds(position("R7", hands), "0: RS")[Deed.RIVAL_STOPPED] == 1
    assert not deeds(position("R7", hands), "0: RR")[Deed.RIVAL_STOPPED]
    assert not deeds(position("R7", hands, direction=-1), "0: RS")[Deed.RIVAL_STOPPED]
    assert not deeds(position("R7", hands, teams=(0, 0, 1, 1)), "0: RS")[Deed.RIVAL_STOPPED]


def test_a_drawn_card_counts_only_for_someone_who_had_to_draw():
    stuck = position("R7", ["B1 B2 B3", *OTHERS], pile="R5")
    stalling = position("R7", ["R1 B2 B3", *OTHERS], pile="R5")
    assert deeds(stuck, "0: draw", "0: R5") == {Deed.RED: 1, Deed.LUCKY_DRAW: 1}
    assert not deeds(stalling, "0: draw", "0: R5")


def test_a_needless_card_counts_for_nothing_later_either():
    game = position("R7", ["R1 B2 B3", "R2 G2 G3"], pile="R5")
    assert not deeds(game, "0: draw", "0: pass", "1: R2", "0: R5")
