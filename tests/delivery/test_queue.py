"""Which errand goes next. Time here is the loop's own, so every delay is exact."""

import asyncio
from itertools import count
from random import Random

import pytest

from tests.delivery.post import Post
from tests.delivery.timeless import now, timeless
from tgbot.delivery.errand import Urgency
from tgbot.delivery.queue import TIDYING_AT_THE_LATEST_SECONDS

GROUP, ANA, RUI, EVA = -1, 1, 2, 3


async def keep_sending(post, urgency, per_second, seconds):
    """Each to a chat of its own."""
    chats, end = count(1000), now() + seconds
    while now() < end:
        post.send(next(chats), urgency, "crowd")
        await asyncio.sleep(1 / per_second)


@pytest.mark.parametrize("in_one_chat", [True, False])
@timeless
async def test_errands_of_one_moment_go_by_urgency(in_one_chat):
    post = Post(global_per_second=1)
    for chat, urgency in enumerate(Random(0).sample(list(Urgency), len(Urgency)), 1):
        post.send(ANA if in_one_chat else chat, urgency, urgency)
    await post.emptied()
    assert post.names[:2] == [Urgency.TURN, Urgency.OPENING]
    assert post.names[2:] == sorted(set(Urgency) - {Urgency.TURN, Urgency.OPENING})


@timeless
async def test_a_newer_errand_replaces_a_waiting_one_and_keeps_its_place():
    post = Post(global_per_second=1)
    post.send(EVA, Urgency.TURN, "turn")
    for chat, name in [(ANA, "stale"), (RUI, "other"), (ANA, "newest")]:
        post.send(chat, Urgency.HAND, name, key="hand")
        await asyncio.sleep(0.1)
    await post.emptied()
    assert post.names == ["turn", "newest", "other"]


@timeless
async def test_turns_go_in_the_order_they_came_however_long_a_hand_was_stale():
    post = Post(global_per_second=1)
    post.send(EVA, Urgency.TURN, "Eva")
    for chat, urgency, name in [
        (RUI, Urgency.HAND, "stale"),
        (ANA, Urgency.TURN, "Ana"),
        (RUI, Urgency.TURN, "Rui"),
    ]:
        post.send(chat, urgency, name, key="hand")
        await asyncio.sleep(0.1)
    await post.emptied()
    assert post.names == ["Eva", "Ana", "Rui"]


@timeless
async def test_a_race_that_is_over_is_no_longer_hurried():
    post = Post()
    post.send(ANA, Urgency.RACE, "race", key="hand")
    post.send(RUI, Urgency.NEWS, "news")
    post.send(ANA, Urgency.HAND, "hand", key="hand")
    await post.emptied()
    assert post.names == ["news", "hand"]


@timeless
async def test_a_turn_does_not_wait_for_a_backlog_of_screens_that_can():
    post = Post()
    for chat in range(100, 1000):
        post.send(chat, Urgency.HAND)
    for chat in range(1, 30):
        await asyncio.sleep(0.37)
        posted = now()
        post.send(chat, Urgency.TURN)
        await asyncio.sleep(0.1)
        assert post.times(chat=chat) == [pytest.approx(posted + 0.025, abs=0.001)]
    await post.emptied()


@timeless
async def test_a_screen_that_can_wait_leaves_its_chat_a_call_for_a_turn():
    post = Post()
    for _ in range(10):
        post.send(ANA, Urgency.HAND)
    await asyncio.sleep(0.5)
    post.send(ANA, Urgency.TURN, "turn")
    await post.emptied()
    assert post.times(name="turn") == [pytest.approx(0.525, abs=0.001)]


@pytest.mark.parametrize("urgency", [one for one in Urgency if one.can_wait])
@timeless
async def test_nothing_starves_while_turns_alone_are_more_than_the_budget(urgency):
    due = TIDYING_AT_THE_LATEST_SECONDS if urgency is Urgency.TIDYING else urgency
    post = Post(global_per_second=5)
    crowd = asyncio.create_task(keep_sending(post, Urgency.TURN, 6, due + 30))
    await asyncio.sleep(10)
    post.send(GROUP, urgency, "patient")
    await crowd
    [arrived] = post.times(name="patient")
    assert due <= arrived - 10 < due + 5
    await post.emptied()


@timeless
async def test_an_opening_lets_turns_go_first_only_until_it_is_due():
    post = Post(global_per_second=5)
    crowd = asyncio.create_task(keep_sending(post, Urgency.TURN, 6, 60))
    await asyncio.sleep(10)
    post.send(GROUP, Urgency.OPENING, "opening")
    await asyncio.sleep(Urgency.OPENING - 1)
    post.send(ANA, Urgency.TURN, "earlier")
    await asyncio.sleep(2)
    post.send(RUI, Urgency.TURN, "later")
    await crowd
    await post.emptied()
    assert [name for name in post.names if name != "crowd"] == ["earlier", "opening", "later"]


@timeless
async def test_an_old_table_goes_before_newer_replies():
    post = Post(global_per_second=5)
    crowd = asyncio.create_task(keep_sending(post, Urgency.REPLY, 6, 90))
    await asyncio.sleep(5)
    post.send(GROUP, Urgency.TABLE, "table")
    await crowd
    assert "crowd" in post.names[post.names.index("table") :]
    await post.emptied()


@timeless
async def test_tidying_stands_back_for_a_rush_and_goes_as_soon_as_it_is_over():
    post = Post(global_per_second=1)
    for chat in range(1, 61):
        post.send(chat, Urgency.TABLE)
    post.send(GROUP, Urgency.TIDYING, "tidying")
    await asyncio.sleep(30)
    post.send(100, Urgency.TABLE, "later table")
    await post.emptied()
    assert post.names[-2:] == ["later table", "tidying"]
    assert now() < 70


@timeless
async def test_the_queue_tells_the_age_of_its_oldest_errand():
    post = Post(group_per_minute=1)
    post.send(GROUP, Urgency.REPLY)
    post.send(GROUP, Urgency.TABLE, key="table")
    await asyncio.sleep(20)
    post.send(GROUP, Urgency.NEWS, key="table")
    assert post.outbox.queue.oldest_age() == pytest.approx(20, abs=0.001)
    await post.emptied()
    assert post.outbox.queue.oldest_age() == 0
