"""Whole matches, from the command to the result."""

import pytest

from tests.support.players import deal, play_out, play_together


@pytest.mark.parametrize("people", [4, 2, 1])
async def test_a_group_plays_a_match_to_its_result(bot, group, friends, people):
    await deal(group, *friends[:people])
    results = await play_together(*friends[:people])
    announced = await group.wait_for("the match!", button="Rematch")
    for person, result in zip(friends, results, strict=False):
        won = person.name in announced.text.splitlines()[0]
        assert result.text.startswith("🏆 You won") == won
    assert int(announced.text.splitlines()[1].split()[0]) >= 100


async def test_one_person_plays_computers_in_private(bot, friends):
    ana = friends[0]
    ana.say("/play")
    result = await play_out(ana)
    assert "the match!" in result.text
    assert ana.chat.find("Your hand:") is None
