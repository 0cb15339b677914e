"""Whole matches, from the command to the result."""

from random import Random

import pytest

from core.computers import DEFAULT_LEVEL
from core.match import start, step_away
from core.options import SWITCHES, Options
from core.record import Record, steps
from core.replay import read_replay
from core.rules import ONE_ROUND, PAIRS, HouseRules
from tests.core.notation import SEED
from tests.support.players import ask, deal, play_out, play_together, said, set_options, take_turns
from tests.support.tables import record_of, resume, skip_to_result, stored_table, table_of

# Too few for a match to end in.
FEW_TURNS = 3


async def replayed(person):
    """The end of their last match, played again from its /replay."""
    record = read_replay((await ask(person, "/replay", ".json")).document).record
    return list(steps(record))[-1].after


async def play_briefly(bot, *people):
    """The first few turns and the last."""
    await take_turns(bot.telegram, people, max(len(people), FEW_TURNS))
    return await skip_to_result(bot, *people)


async def play_every_turn(_, *people):
    return await play_together(*people)


@pytest.mark.parametrize(("people", "play"), [(4, play_every_turn), (2, play_briefly)])
async def test_a_group_plays_a_match_to_its_result(bot, group, friends, people, play):
    await deal(group, *friends[:people])
    results = await play(bot, *friends[:people])
    announced, end = await group.wait_for(button="Rematch"), await replayed(friends[0])
    assert end.scores[end.winner] >= 100
    assert str(end.scores[end.winner]) in announced.text
    for person, team, result in zip(friends, end.teams, results, strict=False):
        assert (said("match-won-you") in result.text) == (team == end.winner)
        assert await record_of(bot, person) == (1, team == end.winner)


async def test_one_person_plays_computers_in_private(bot, friends):
    ana = friends[0]
    ana.say("/play")
    await play_out(ana)
    assert max((await replayed(ana)).scores) >= 100
    assert ana.chat.find("Your hand:") is None


async def test_a_computer_finishes_for_someone_who_is_away_and_it_counts_as_their_loss(
    idle_bot, group, friends
):
    ana, rui = friends[:2]
    match = start(Record(SEED, PAIRS, HouseRules()), DEFAULT_LEVEL, (ana.id, rui.id, None, None))
    await resume(idle_bot, table_of(group, step_away(match, rui.id)), [ana, rui])
    await play_briefly(idle_bot, ana)
    await rui.chat.wait_for(said("gain-left"), button="Rematch")
    assert await record_of(idle_bot, rui) == (1, 0)


@pytest.mark.parametrize("size", [2, 5, 10])
async def test_people_with_long_names_play_each_for_themselves(bot, telegram, size):
    people = [telegram.person("Maria da Conceição <&> " * 2, started=True) for _ in range(size)]
    group = telegram.group("Family", people)
    await set_options(people[0], group, target=ONE_ROUND)
    await deal(group, *people, command="/play individual")
    results = await play_briefly(bot, *people)
    assert [said("match-won-you") in result.text for result in results].count(True) == 1
    await group.wait_for(button="Rematch")
    assert (await replayed(people[-1])).teams == tuple(range(size))


@pytest.mark.parametrize("rule", SWITCHES)
async def test_a_match_is_played_under_each_house_rule(bot, friends, rule):
    ana, rng = friends[0], Random(rule)
    await set_options(ana, ana.chat, target=ONE_ROUND, **{rule: True})

    def choose(buttons):
        """Any card, or any answer to a +4, but no needless draw."""
        return rng.choice([one for one in buttons if not one.label.startswith("Draw")] or buttons)

    ana.say("/play")
    await play_out(ana, choose)
    assert (await replayed(ana)).rules == HouseRules(ONE_ROUND, **{rule: True})


@pytest.mark.parametrize(
    "options",
    [
        {"target": 200, "pace": "fast", "level": "master"},
        {"target": 500, "pace": "relaxed", "level": "rule", "partner_scores": True},
    ],
    ids=["200, fast, master", "500, relaxed, rule"],
)
async def test_a_match_is_played_to_each_target_at_each_pace_and_level(bot, friends, options):
    ana = friends[0]
    await set_options(ana, ana.chat, **options)
    await ask(ana, "/play", "Your hand:")
    table = await stored_table(bot)
    assert table.options == Options.load(options)
    assert table.match.level.value == options["level"]
    await play_briefly(bot, ana)
    assert max((await replayed(ana)).scores) >= options["target"]
