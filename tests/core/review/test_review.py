from dataclasses import replace
from random import Random

import pytest

from core.actions import DRAW, holding_back, notation
from core.computers import Level
from core.computers.hints import Because, hint
from core.engine import apply
from core.game import evolve
from core.record import Move, Step, parse_move, steps
from core.refusals import Refused
from core.review.judge import Judge
from core.review.review import PAGE, review
from core.review.verdicts import CLEAR_COST, Grade, Mark, Story, Verdict
from core.rules import ONE_ROUND, PAIRS, HouseRules, each_for_themselves
from core.view import view
from tests.core.computers.test_hints import is_true
from tests.core.notation import position
from tests.core.review.records import recorded, with_mistakes


def judged(game, *moves):
    """Each seat's verdict on those moves from that position."""
    judge = Judge(game)
    for move in moves:
        judge.follow([step := _step(game, move)])
        game = step.after
    return judge.verdicts(game)


def _step(game, text):
    move = parse_move(text)
    after, events = apply(game, move.seat, move.action)
    return Step(game, move, events, after)


LAST_CARD = position("R7", ["R2", "G1 G2 G3", "Y1 Y2 Y3", "G6 G7 G8"], pile="B1")


def test_drawing_instead_of_going_out_is_a_mistake_and_the_card_is_the_better_move():
    (mistake,) = judged(LAST_CARD, "0: draw")[0].mistakes
    assert (mistake.choice.number, mistake.choice.made) == (1, DRAW)
    assert (notation(mistake.choice.best), mistake.because) == ("R2", Because.GOES_OUT)
    assert (mistake.mark(mistake.choice.best), mistake.mark(DRAW)) == (Mark.BEST, Mark.WORSE)


def test_the_same_move_by_the_clock_or_a_computer_is_not_held_against_the_player():
    verdict = judged(LAST_CARD, "0: draw (auto)")[0]
    assert (verdict.moments, verdict.grade) == ([], Grade(0, 0))
    assert verdict.play < -CLEAR_COST


@pytest.mark.parametrize("named", "RBGY")
def test_a_last_wild_is_right_whichever_colour_it_names(named):
    game = position("R7", ["W", "G1 G2 G3", "Y1 Y2 Y3", "G6 G7 G8"], pile="B1")
    verdict = judged(game, f"0: W={named}")[0]
    assert (verdict.mistakes, verdict.play) == ([], 0)
    (mistake,) = judged(game, "0: draw")[0].mistakes
    assert mistake.mark(parse_move(f"0: W={named}").action) is not Mark.WORSE


def test_a_time_limit_is_not_put_down_to_the_cards():
    verdict = judged(LAST_CARD, "0: draw", "table: time")[0]
    assert verdict.has_won is None
    assert 0 < verdict.chances[-1][1] < 1


@pytest.mark.parametrize("answer", ["accept", "challenge"])
def test_an_answer_to_a_four_is_a_guess_about_a_person_and_so_no_mistake(answer):
    game = position("R7", ["W4 R1 R2 R3 R4 G4 G5 G7 B7 B8", "G1", "Y1 Y2", "G6 G8"])
    verdict = judged(game, "0: W4=R", f"1: {answer}")[1]
    assert (verdict.mistakes, verdict.grade.choices) == ([], 1)


def test_a_forced_move_is_no_choice():
    game = position("R7", ["B1 B2", "G1 G2", "Y1 Y2", "G6 G8"], pile="Y5")
    assert judged(game, "0: draw")[0].grade == Grade(0, 0)


def test_being_caught_counts_as_play_and_is_told_only_to_who_forgot():
    game = position("R7", ["R2 B1", "G1 G2 G3", "Y1 Y2 Y3", "G6 G7 G8"], pile="Y9 G9 B9")
    caught = judged(game, "0: R2", "1: catch", "1: G2")
    called = judged(game, "0: R2", "0: call", "1: G2")
    assert [one.times_caught for one in caught] == [1, 0, 0, 0]
    assert caught[0].play < called[0].play - CLEAR_COST
    assert judged(game, "0: R2 (auto)", "1: catch", "1: G2")[0].times_caught == 0


def test_a_move_costs_the_same_whatever_the_hidden_cards_were():
    rng, record = Random(0), with_mistakes()

    def redealt(step):
        game, own = step.before, step.before.turn
        others = [one for seat, hand in enumerate(game.hands) if seat != own for one in hand]
        hidden = iter(rng.sample([*others, *game.pile], len(others) + len(game.pile)))
        hands = [
            hand if seat == own else tuple(next(hidden) for _ in hand)
            for seat, hand in enumerate(game.hands)
        ]
        four = game.four and replace(game.four, is_bluff=not game.four.is_bluff)
        return step._replace(before=evolve(game, hands=tuple(hands), pile=(*hidden,), four=four))

    real, other = Judge(record.opening()), Judge(record.opening())
    real.follow(played := list(steps(record)))
    other.follow([redealt(step) for step in played])
    assert real.choices
    assert real.choices == other.choices
    end = played[-1].after
    assert real.verdicts(end)[0].chances != other.verdicts(end)[0].chances


@pytest.mark.parametrize("seed", range(4))
def test_each_mistake_is_a_seats_own_clear_and_bettered_by_the_hint_for_a_true_reason(seed):
    record = recorded(seed, computers=(1,))
    played, reviewed = list(steps(record)), review(record)
    assert reviewed.verdicts[1].moments == []
    for seat, verdict in enumerate(reviewed.verdicts):
        assert len(verdict.mistakes) <= 3
        assert all(one.choice.cost >= CLEAR_COST for one in verdict.mistakes)
        for moment in verdict.moments:
            choice, step = moment.choice, played[moment.choice.number - 1]
            assert step.move == Move(seat, choice.made)
            assert moment.view == view(step.before, seat)
            assert choice.best == hint(moment.view, moment.history).action
            after = view(apply(step.before, seat, choice.best)[0], seat)
            assert is_true(moment.because, moment.view, choice.best, after)


def test_the_three_that_are_shown_are_the_costliest():
    judge = Judge((record := with_mistakes()).opening())
    judge.follow(list(steps(record)))
    costs = [one.cost for one in judge.choices if one.is_mistake and one.view.seat == 0]
    shown = [one.choice.cost for one in review(record).verdicts[0].mistakes]
    assert sorted(shown) == pytest.approx(sorted(costs)[-3:], abs=1e-5)


def test_whoever_follows_every_hint_makes_no_mistake():
    def follows_hints(seen, history, _):
        return hint(seen, history).action

    verdict = review(recorded(0, (follows_hints, *[Level.RULE] * 3))).verdicts[0]
    assert verdict.mistakes == []
    assert verdict.grade.good == verdict.grade.choices > 0


def test_the_two_sides_chances_and_shares_mirror_each_other_from_even_to_the_result():
    reviewed = review(with_mistakes())
    ours, theirs, partners, _ = reviewed.verdicts
    assert ours.chances == partners.chances
    assert ours.chances[0][1] == 0.5
    assert ours.chances[-1][1] == (reviewed.end.winner == 0)
    assert [1 - chance for _, chance in ours.chances] == [chance for _, chance in theirs.chances]
    assert (ours.play, ours.luck) == pytest.approx((-theirs.play, -theirs.luck))
    assert ours.play < 0


@pytest.mark.parametrize(
    ("end", "gain", "story"),
    [
        (1, 0.02, Story.CARDS),
        (1, 0.3, Story.PLAY),
        (1, 0.1, Story.BOTH),
        (1, -0.1, Story.CARDS_ALONE),
        (0, -0.3, Story.PLAY),
        (0, -0.1, Story.BOTH),
        (0, 0.1, Story.CARDS_ALONE),
    ],
)
def test_the_story_says_whether_the_winners_played_better_and_what_did_more(end, gain, story):
    assert Verdict(bool(end), [(0, 0.5), (9, end)], gain, [], None, Grade(), 0).story is story


@pytest.mark.parametrize(
    ("teams", "rules", "is_judged"),
    [
        (PAIRS, HouseRules(ONE_ROUND), True),
        (PAIRS, HouseRules(200), False),
        (PAIRS, HouseRules(ONE_ROUND, seven_zero=True), False),
        (PAIRS, HouseRules(ONE_ROUND, partner_scores=True), False),
        (each_for_themselves(4), HouseRules(ONE_ROUND), False),
        (each_for_themselves(2), HouseRules(ONE_ROUND), False),
    ],
)
def test_a_table_that_it_has_not_learnt_gets_its_replay_and_no_verdict(teams, rules, is_judged):
    reviewed = review(recorded(0, [Level.RULE] * len(teams), teams, rules))
    assert (reviewed.verdicts is not None) is is_judged
    assert len(reviewed.rounds) == reviewed.end.round
    assert all(len(hand) == 7 for hand in next(reviewed.page(0)).hands)


def test_the_pages_of_a_replay_hold_every_position_with_all_hands_open():
    record = recorded(1, [Level.RULE] * 4, rules=HouseRules(200))
    reviewed, games = review(record), [record.opening(), *(step.after for step in steps(record))]
    assert reviewed.length > 2 * PAGE
    for number in (0, 1, PAGE, PAGE + 1, 2 * PAGE, reviewed.length):
        found = {one.number: one for one in reviewed.page(number)}[number]
        assert found.hands == tuple(view(games[number], seat).hand for seat in range(4))
    assert list(reviewed.page(10**9)) == list(reviewed.page(reviewed.length))


def test_a_record_that_breaks_the_rules_is_refused():
    record = with_mistakes()
    with pytest.raises(Refused):
        review(replace(record, moves=record.moves[1:]))


def test_a_match_in_which_nobody_plays_a_card_is_reviewed_too():
    def hoards(seen, *_):
        return holding_back(seen.actions)

    reviewed = review(recorded(0, [hoards] * 4))
    assert reviewed.rounds[-1].result.is_blocked
    assert all(0 <= chance <= 1 for _, chance in reviewed.verdicts[0].chances)
