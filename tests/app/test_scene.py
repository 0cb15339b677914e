"""What a `state` frame says of an outcome, a blocked round and a silent turn, with no socket."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from core.kinds import Kind
from core.match import step_away, time_out
from core.options import Options
from storage.people import StoredPerson
from tests.core.matches import ANA, RUI, after, match_at
from tests.core.test_blocked import a_lap, nothing_to_draw
from tests.support.players import said
from tests.support.watching import LAST_CARD, MID_ROUND
from tgbot.app.scene import Scene
from tgbot.app.words import AppSay
from tgbot.tables.people import Person
from tgbot.tables.table import Table, at_stage, close
from tgbot.tables.view import Ending, Fixture

PEOPLE = {ANA: Person(StoredPerson(ANA, "Ana")), RUI: Person(StoredPerson(RUI, "Rui"))}
SEATS = (ANA, RUI, None, None)


def table_with(match):
    return Table(Kind.GROUP, match, Options(), "en", "classic")


def in_a_tournament(match):
    fixture = Fixture("cup", 1, 3, 600, 60, kept=(None,) * 4, entered=(0, 1))
    return replace(table_with(match), kind=Kind.TOURNAMENT, fixture=fixture)


def state_for(reader, table):
    running = SimpleNamespace(state=table, people=PEOPLE, clock_lengths=dict)
    return Scene(running, now=0).state(PEOPLE[reader], AppSay("en"), None, None, None)


def won_by_a_computer(table):
    return at_stage(table, after(step_away(table.match, ANA), "0: R1 (auto)"))


def test_a_forfeit_overrules_the_cards():
    table = won_by_a_computer(in_a_tournament(match_at(LAST_CARD, SEATS)))

    winner, loser = state_for(RUI, table), state_for(ANA, table)

    assert (winner["result"], list(winner["scores"])) == (None, [0, 0])
    assert winner["ending"]["headline"] == said("app-you-won")
    assert winner["ending"]["text"] == said("app-forfeit")
    assert loser["ending"]["headline"].startswith("Rui and")
    assert loser["ending"]["text"] == f"{said('app-forfeit')} {said('app-verdict-forfeited')}"


def test_a_seats_win_is_not_called_the_win_of_someone_who_was_away():
    ending = state_for(ANA, won_by_a_computer(table_with(match_at(LAST_CARD, SEATS))))["ending"]

    assert ending["headline"] == said("app-your-seat-won")
    assert (ending["verdict"], ending["text"]) == ("left", said("app-verdict-left"))


def test_a_table_that_both_pairs_forfeit_says_so():
    match = step_away(step_away(match_at(MID_ROUND, SEATS), ANA), RUI)

    ending = state_for(ANA, close(in_a_tournament(match), Ending.UNATTENDED))["ending"]

    assert ending["winner"] is None
    assert ending["text"].startswith(said("app-forfeit-both"))


@pytest.mark.parametrize(
    ("other", "seat", "held", "points"), [("G5", 0, [1, 5], 5), ("G1", None, [1, 1], 0)]
)
def test_a_blocked_round_comes_with_what_decided_it(other, seat, held, points):
    result = state_for(ANA, table_with(a_lap(nothing_to_draw("B1", other))))["result"]

    assert (result["seat"], result["held"], result["points"]) == (seat, held, points)


def test_a_turn_that_ran_out_is_marked_for_its_player():
    table = table_with(time_out(match_at(MID_ROUND, SEATS)))

    state = state_for(ANA, table)

    assert [one["auto"] for one in state["events"] if one["kind"] == "drew"] == [True]
    assert (state["has_missed_turn"], state_for(RUI, table)["has_missed_turn"]) == (True, False)
