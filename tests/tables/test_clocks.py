from dataclasses import replace
from random import Random

import pytest

from core.lobby import Lobby
from core.match import come_back, step_away
from tests.core.matches import ANA, EVA, JOE, RUI, after, match_at
from tests.core.notation import card_counts, position
from tgbot.options import Options, Pace
from tgbot.place import Place
from tgbot.settings import Settings
from tgbot.tables import changes, clocks
from tgbot.tables.table import Clock, Ending, Table

DEFAULTS = Settings.model_construct()
HANDS = ["R2 W4", "R1 B1 G1", "R3 B3 G3", "R4 B4 G4"]


def match_of(*people):
    return match_at(position(top="R7", hands=HANDS), people or (ANA, RUI, EVA, JOE))


def wound(table, now=0):
    return clocks.wound(table, DEFAULTS, now, Random(0))


def table_of(stage, pace=Pace.NORMAL):
    return wound(Table(Place(-1), Options(pace=pace), "en", "classic", stage))


def deadlines(table):
    return {timer.clock: at for timer, at in table.deadlines.items()}


def timer_of(table, clock):
    return next(timer for timer in table.deadlines if timer.clock is clock)


def run_out(table, clock):
    return clocks.run_out(table, timer_of(table, clock), Random(0))


@pytest.mark.parametrize(
    ("pace", "turn", "challenge", "ultima", "unattended", "lobby"),
    [
        (Pace.FAST, 20, 40 / 3, 6, 300, 600),
        (Pace.NORMAL, 45, 30, 6, 300, 600),
        (Pace.RELAXED, 600, 400, 80, 4000, 8000),
    ],
)
def test_the_pace_sets_the_windows(pace, turn, challenge, ultima, unattended, lobby):
    facing_four = table_of(after(match_of(), "0: W4=B"), pace)
    nobody_there = table_of(step_away(match_of(ANA, None, None, None), ANA), pace)
    assert [
        clocks.turn_seconds(table_of(match_of(), pace), DEFAULTS),
        clocks.turn_seconds(facing_four, DEFAULTS),
        deadlines(facing_four)[Clock.ULTIMA],
        deadlines(nobody_there)[Clock.UNATTENDED],
        deadlines(table_of(Lobby(), pace))[Clock.LOBBY],
    ] == pytest.approx([turn, challenge, ultima, unattended, lobby])


def test_a_catch_or_anothers_leaving_does_not_restart_the_turn():
    table = table_of(after(match_of(), "0: R2"))
    later = changes.leave(changes.at_stage(table, after(table.match, "3: catch")), EVA)
    assert deadlines(wound(later, now=5)) == {Clock.TURN: deadlines(table)[Clock.TURN]}


def test_a_lobby_is_idle_from_its_last_change():
    table = replace(changes.join(table_of(Lobby()), ANA), version=1)
    assert deadlines(wound(table, now=100)) == {Clock.LOBBY: 700}
    assert run_out(table, Clock.LOBBY).ending is Ending.EXPIRED


def test_a_computers_pause_is_void_once_its_person_is_back():
    away = table_of(step_away(match_of(), ANA))
    back = wound(changes.at_stage(away, come_back(away.match, ANA)))
    assert clocks.run_out(back, timer_of(away, Clock.THINK), Random(0)) == back


def test_a_turns_clock_is_void_once_the_move_is_made():
    before = table_of(match_of())
    moved = wound(changes.at_stage(before, after(before.match, "0: R2")))
    assert clocks.run_out(moved, timer_of(before, Clock.TURN), Random(0)) == moved


def test_a_rival_computer_catches_after_about_half_the_window():
    table = table_of(after(match_of(ANA, RUI, EVA, None), "0: R2"))
    assert 2 < deadlines(table)[Clock.REACTION] < 4
    assert card_counts(run_out(table, Clock.REACTION).match.game) == [3, 3, 3, 3]


def test_a_partner_computer_lets_the_window_close():
    table = table_of(after(match_of(ANA, RUI, None, JOE), "0: R2"))
    assert Clock.REACTION not in deadlines(table)
    game = run_out(table, Clock.ULTIMA).match.game
    assert (card_counts(game), game.exposed) == ([1, 3, 3, 3], ())


def test_each_exposure_has_a_window_of_its_own():
    match = match_at(position(top="R7", hands=["R2 B2", "R1 B1", *HANDS[2:]]), (ANA, RUI, EVA, JOE))
    first = table_of(after(match, "0: R2"))
    both = wound(changes.at_stage(first, after(first.match, "1: R1")), now=2)
    assert [at for timer, at in both.deadlines.items() if timer.clock is Clock.ULTIMA] == [6, 8]
    assert run_out(both, Clock.ULTIMA).match.game.exposed == (1,)


def test_computers_playing_on_do_not_put_off_the_closing_of_an_unattended_table():
    table = table_of(step_away(match_of(ANA, None, None, None), ANA))
    assert deadlines(wound(run_out(table, Clock.THINK), now=100))[Clock.UNATTENDED] == 300


def test_a_closed_table_has_no_clocks():
    assert not wound(changes.close(table_of(match_of()), Ending.ENDED)).deadlines
