import json
from contextlib import suppress
from random import Random

import pytest
from pydantic import TypeAdapter

from core.actions import TABLE
from core.computers import Level
from core.lobby import Lobby, empty_lobby, rematch_lobby, sit
from core.match import come_back, deal_next_round, make, start, step_away, time_out
from core.record import Record
from core.refusals import Refused
from core.rules import PAIRS, HouseRules, each_for_themselves
from core.seats import join_late, leave, remove
from core.snapshot import dump_match, load_match
from tests.core.matches import ANA, RUI
from tests.core.notation import SEED
from tests.core.random_play import random_move


def through_json(data):
    return json.loads(json.dumps(data))


def eventful_match(teams, rng):
    """Each state of a match in which people come, go and fall silent."""
    match = start(Record(SEED, teams, HouseRules(200)), Level.RULE, (0, 1, None, None))
    while match.game.winner is None:
        if rng.random() < 0.2:
            with suppress(Refused):
                change = rng.choice([join_late, join_late, leave, remove, step_away, come_back])
                match = change(match, rng.randrange(14))
        elif match.game.result is not None:
            match = deal_next_round(match)
        elif rng.random() < 0.1:
            match = time_out(match)
        else:
            match = make(match, random_move(match.game, rng))
        yield match


@pytest.mark.parametrize("teams", [PAIRS, each_for_themselves(4)])
@pytest.mark.parametrize("luck", range(2))
def test_a_stored_match_loads_equal_with_its_people_and_history(teams, luck):
    states = list(eventful_match(teams, Random(luck)))
    for match in states[::-20]:
        assert load_match(through_json(dump_match(match))) == match


def test_a_match_with_a_move_that_the_rules_now_refuse_still_opens():
    *_, match = eventful_match(PAIRS, Random(0))
    stored = dump_match(match)
    stored["record"]["moves"][5] = "table: deal"
    loaded = load_match(stored)
    assert (loaded.game, loaded.record.moves[5].seat) == (match.game, TABLE)
    assert loaded.history == match.history[: len(loaded.history)]


@pytest.mark.parametrize(
    "lobby",
    [
        empty_lobby(individual=True),
        sit(rematch_lobby((ANA, None, RUI, None), {ANA, RUI}, individual=False), RUI),
    ],
)
def test_a_stored_lobby_loads_equal(lobby):
    stored = TypeAdapter(Lobby)
    assert stored.validate_json(stored.dump_json(lobby)) == lobby
