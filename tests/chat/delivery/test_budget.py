"""No window ever holds more calls than the settings allow, and little of the allowance is lost."""

import asyncio
from random import Random

import pytest

from tests.chat.delivery.post import Post, most_in_any
from tests.chat.delivery.timeless import now, timeless
from tgbot.chat.delivery.needs import Need
from tgbot.playground.standin import FloodLimits

GROUP, ANA = -1, 1


def erratic(rng):
    """Mostly quick, now and then slow, so that calls overtake each other."""
    return lambda: 0.02 + rng.choice([0.005, 0.005, 0.05, 0.9]) * rng.random()


@pytest.mark.parametrize("seed", range(2))
@timeless
async def test_no_mix_of_calls_and_delays_draws_a_429(seed):
    rng = Random(seed)
    post = Post(travel=erratic(rng))
    chats = [*range(-15, 0), *range(1, 40)]
    for _ in range(60):
        for _ in range(rng.choice([1, 5, 120])):
            post.send(rng.choice(chats), rng.choice(list(Need)))
        await asyncio.sleep(rng.expovariate(0.5))
    await post.emptied()
    assert post.flood_waits == 0
    assert len(post.arrivals) == len(post.finished) > 1000


@pytest.mark.parametrize("per_minute", [1, 2, 5, 20, 60, 200])
@pytest.mark.parametrize(
    ("chat", "setting"), [(GROUP, "group_per_minute"), (ANA, "private_per_minute")]
)
@timeless
async def test_a_chat_gets_no_more_than_its_setting_in_any_minute(chat, setting, per_minute):
    post = Post(FloodLimits(), erratic(Random(0)), **{setting: per_minute})
    for _ in range(2):
        for _ in range(per_minute + 3):
            post.send(chat, Need.TURN)
        await post.emptied()
        await asyncio.sleep(70)
    assert per_minute / 4 <= most_in_any(60, post.times()) <= per_minute


@pytest.mark.parametrize(("per_second", "window", "most"), [(0.25, 4, 1), (2.5, 1, 2), (30, 1, 30)])
@timeless
async def test_all_chats_together_get_no_more_than_the_setting(per_second, window, most):
    post = Post(FloodLimits(), global_per_second=per_second)
    for chat in range(1, 20 * most):
        post.send(chat, Need.TURN)
    await post.emptied()
    assert most_in_any(window, post.times()) == most


@timeless
async def test_a_chat_that_falls_idle_for_a_moment_gets_no_fresh_burst():
    post = Post()
    for _ in range(30):
        post.send(GROUP, Need.REPLY)
        await post.emptied()
    assert post.flood_waits == 0


@timeless
async def test_the_round_trip_costs_little_of_the_overall_allowance():
    post = Post()
    for chat in range(1, 1500):
        post.send(chat, Need.RACE)
    await post.emptied()
    assert len([at for at in post.times() if 20 <= at < 40]) >= 29.5 * 20
    assert post.flood_waits == 0


@timeless
async def test_calls_that_hang_do_not_keep_their_slots():
    post = Post(travel=lambda: 15 if now() < 0.5 else 0.025)
    for chat in range(1, 31):
        post.send(chat, Need.TURN, "hanging")
    await asyncio.sleep(1)
    post.send(31, Need.TURN, "later")
    await post.emptied()
    assert post.names[0] == "later"
