import pytest

from core.actions import CATCH, DRAW, Deal, parse_action
from core.computers import Level
from core.events import Dealt, Drew, Why
from core.match import act, come_back, deal_next_round, start, step_away, time_out
from core.players import Presence
from core.record import Move, Record, move_notation
from core.refusals import Reason
from core.rules import DEFAULT_RULES, PAIRS
from core.seats import leave, remove
from tests.core.matches import ANA, EVA, RUI, after, match_at, reason
from tests.core.notation import SEED, card_counts, position

NOTHING_FITS = "Y1 Y2 Y3 Y4 Y5 Y6 Y8 Y9"


def duel(first="R1 B1 B2", second="R2 G1 G2", pile=NOTHING_FITS, people=(ANA, RUI)):
    return match_at(position(top="R7", hands=[first, second], pile=pile), people)


def silent_twice():
    return time_out(after(time_out(duel()), "1: draw"))


def test_a_match_starts_with_a_deal_and_computers_in_the_empty_seats():
    match = start(Record(SEED, PAIRS, DEFAULT_RULES), Level.RULE, (ANA, None, RUI, None))
    assert [match.person_playing(seat) for seat in range(4)] == [ANA, None, RUI, None]
    assert match.seated == match.present == (ANA, RUI)
    assert match.history == (Dealt(1, match.game.turn, match.game.top),)


def test_a_move_is_made_for_ones_own_seat_and_recorded():
    match = act(duel(), ANA, DRAW)
    assert match.record.moves == (Move(0, DRAW, auto=False),)
    assert match.history[1:] == (Drew(0, 1, Why.TURN),)
    assert reason(act, match, ANA, DRAW) is Reason.NOT_YOUR_TURN


def test_an_onlooker_can_neither_move_nor_catch():
    match = after(duel("R1 B1"), "0: R1")
    assert reason(act, match, EVA, DRAW) is Reason.NOT_SEATED
    assert reason(act, match, EVA, CATCH) is Reason.NOT_SEATED


def test_a_person_cannot_deal():
    assert reason(act, after(duel("R1"), "0: R1"), ANA, Deal()) is Reason.ROUND_OVER


def test_the_next_round_is_dealt_once():
    match = deal_next_round(after(duel("R1"), "0: R1"))
    assert match.game.round == 2
    assert reason(deal_next_round, match) is Reason.NOT_ALLOWED


def test_when_the_clock_runs_out_the_player_draws_and_passes():
    match = time_out(duel(pile="R9"))
    assert [move_notation(move) for move in match.record.moves] == [
        "0: draw (auto)",
        "0: pass (auto)",
    ]
    assert (card_counts(match.game), match.game.turn) == ([4, 3], 1)


def test_the_clock_keeps_a_drawn_wild_in_the_hand():
    game = time_out(act(duel(pile="W"), ANA, DRAW)).game
    assert (card_counts(game), game.top.code, game.turn) == ([4, 3], "R7", 1)


def test_the_clock_takes_the_debt():
    game = time_out(after(duel("R+2 B1 B2", "G+2"), "0: R+2")).game
    assert (card_counts(game), game.turn) == ([2, 3], 0)


def test_silence_through_a_challenge_window_accepts_and_is_no_silent_turn():
    match = time_out(after(duel("W4 R1 B2"), "0: W4=B"))
    assert card_counts(match.game) == [2, 7]
    assert match.holder(RUI).silent_turns == 0


def test_one_silent_turn_is_forgiven():
    assert time_out(duel()).person_playing(0) == ANA


def test_after_two_silent_turns_running_a_computer_plays_the_seat():
    match = silent_twice()
    assert (match.person_playing(0), match.present, match.seated) == (None, (RUI,), (ANA, RUI))


def test_a_move_between_two_silent_turns_starts_the_count_again():
    match = act(after(time_out(duel()), "1: draw"), ANA, DRAW)
    assert time_out(after(match, "1: draw")).person_playing(0) == ANA


def test_coming_back_returns_the_seat_with_a_clean_slate():
    away = silent_twice()
    back = come_back(away, ANA)
    assert (back.person_playing(0), back.game) == (ANA, away.game)
    assert time_out(after(back, "1: draw")).person_playing(0) == ANA


def test_a_move_of_ones_own_is_a_way_of_coming_back():
    match = act(step_away(duel(), ANA), ANA, parse_action("R1"))
    assert match.person_playing(0) == ANA


@pytest.mark.parametrize(("go", "presence"), [(leave, Presence.LEFT), (remove, Presence.EXCUSED)])
def test_a_late_clock_gives_no_seat_back_to_someone_who_has_gone(go, presence):
    match = time_out(after(time_out(go(duel(), ANA)), "1: draw"))
    assert match.player(ANA).presence is presence


def test_a_late_clock_does_nothing_between_rounds():
    assert reason(time_out, after(duel("R1"), "0: R1")) is Reason.ROUND_OVER


def test_the_clock_can_move_for_a_computer():
    assert time_out(duel(people=(None, RUI))).game.turn == 1


@pytest.mark.parametrize("level", Level)
def test_the_level_is_the_rivals_and_a_persons_partner_is_never_weaker_than_the_expert(level):
    def levels(people, teams=PAIRS):
        match = start(Record(SEED, teams, DEFAULT_RULES), level, people)
        return [match.level_at(seat) for seat, person in enumerate(people) if person is None]

    partner = Level.MASTER if level is Level.MASTER else Level.EXPERT
    assert levels((ANA, None, None, None)) == [level, partner, level]
    assert levels((ANA, RUI, None, None)) == [partner, partner]
    assert levels((ANA, None, RUI, None)) == [level, level]
    assert levels((ANA, None, None), (0, 1, 2)) == [level, level]
