"""With no rate set, the outbox finds Telegram's. Time here is the loop's own."""

import asyncio
from dataclasses import replace
from itertools import count

import pytest
from telegram.error import RetryAfter

from tests.chat.delivery.post import Post, most_in_any
from tests.chat.delivery.timeless import now, timeless
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.rate import FIRST_RATE, FIRST_REST_SECONDS
from tgbot.playground.standin import TELEGRAM_LIMITS


def finding(limit, **limits):
    return Post(
        replace(TELEGRAM_LIMITS, overall_per_second=limit, **limits), global_per_second=None
    )


async def demand(post, per_second, seconds, chats=1000):
    """Returns how many calls a second arrived over the last ten."""
    numbers, end = count(), now() + seconds
    while now() < end:
        for _ in range(per_second // 10):
            post.send(1 + next(numbers) % chats, Need.REPLY, key="hand")
        await asyncio.sleep(0.1)
    return len([at for at in post.times() if at > end - 10]) / 10


@timeless
async def test_with_no_limit_it_rises_to_meet_a_backlog_and_no_further():
    post = finding(None)
    assert await demand(post, 150, 45) >= 149
    assert most_in_any(1, [at for at in post.times() if at < 2]) <= FIRST_RATE
    assert post.outbox.finder.rate < 2.5 * 150


@timeless
async def test_with_no_backlog_it_stays_where_it_started():
    post = finding(None)
    await demand(post, 10, 30)
    assert post.outbox.finder.rate == FIRST_RATE


@pytest.mark.parametrize("limit", [20, 30, 70])
@timeless
async def test_it_settles_just_under_a_hidden_limit_and_remembers_it(limit):
    post = finding(limit)
    await demand(post, 100, 40)
    found = post.flood_waits
    assert 0.75 * limit <= await demand(post, 100, 30) <= limit
    assert 0 < found == post.flood_waits


@timeless
async def test_the_published_limit_is_kept_whole_and_probed_rarely_until_it_is_lifted():
    post = finding(30)
    assert await demand(post, 40, FIRST_REST_SECONDS - 10, chats=200) >= 29
    assert post.outbox.finder.proven == 30
    assert post.flood_waits < 0.005 * len(post.arrivals)
    post.limits = replace(post.limits, overall_per_second=None)
    assert await demand(post, 40, 60, chats=200) >= 39


@timeless
async def test_chats_that_meet_limits_of_their_own_do_not_lower_it():
    post = finding(None, private_per_minute=20)
    await demand(post, 20, 90, chats=25)
    assert post.flood_waits >= 25
    assert post.outbox.finder.rate >= FIRST_RATE


@timeless
async def test_a_few_429s_at_a_quiet_time_do_not_lower_it():
    post = finding(None)
    for chat in range(1, 6):
        post.send(chat, Need.TURN, failures=[RetryAfter(1)])
    await post.emptied()
    assert post.outbox.finder.rate == FIRST_RATE


@timeless
async def test_it_falls_back_when_the_process_lags_but_never_below_where_it_started():
    post = finding(None)
    await demand(post, 100, 20)
    rates = [post.outbox.finder.rate]
    for _ in range(20):
        post.outbox.lagged()
        rates.append(post.outbox.finder.rate)
        await asyncio.sleep(3)
    assert rates[0] > rates[1] > rates[-1] == FIRST_RATE


@timeless
async def test_a_set_rate_is_a_hard_cap():
    post = Post(replace(TELEGRAM_LIMITS, overall_per_second=None), global_per_second=30)
    await demand(post, 100, 20)
    assert most_in_any(1, post.times()) == 30
