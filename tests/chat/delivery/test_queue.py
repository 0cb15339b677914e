"""Which call goes next. Time here is the loop's own, so every delay is exact."""

import asyncio
from bisect import bisect
from itertools import count
from random import Random

import pytest

from tests.chat.delivery.post import Post
from tests.chat.delivery.timeless import now, timeless
from tgbot.chat.delivery.chat_queue import TIDYING_AT_THE_LATEST_SECONDS
from tgbot.chat.delivery.needs import TERMS, Need, Priority

GROUP, ANA, RUI, EVA = -1, 1, 2, 3
CAN_WAIT = [need for need in Need if TERMS[need].priority is not Priority.FIRST]


def due_in(need):
    return TERMS[need].due_in_seconds


async def keep_sending(post, need, per_second, seconds):
    """Each call goes to a chat of its own."""
    chats, end = count(1000), now() + seconds
    while now() < end:
        post.send(next(chats), need, "crowd")
        await asyncio.sleep(1 / per_second)


@pytest.mark.parametrize("in_one_chat", [True, False])
@timeless
async def test_calls_of_one_moment_go_by_need(in_one_chat):
    post = Post(global_per_second=1)
    for chat, need in enumerate(Random(0).sample(list(Need), len(Need)), 1):
        if need is Need.HAND:
            continue  # Hands share the surplus calls, which another test covers.
        post.send(ANA if in_one_chat else chat, need, need)
    await post.emptied()
    assert post.names[:5] == [Need.TURN, Need.RACE, Need.REPLACED, Need.REFUSAL, Need.OPENING]
    assert post.names[5:] == sorted(set(CAN_WAIT) - {Need.HAND}, key=due_in)


@timeless
async def test_a_newer_call_replaces_a_waiting_one_and_keeps_its_place():
    post = Post(global_per_second=1)
    post.send(EVA, Need.TURN, "turn")
    for chat, name in [(ANA, "stale"), (RUI, "other"), (ANA, "newest")]:
        post.send(chat, Need.DETAIL, name, key="hand")
        await asyncio.sleep(0.1)
    await post.emptied()
    assert post.names == ["turn", "newest", "other"]


@timeless
async def test_turns_go_in_the_order_they_came_however_long_a_hand_was_stale():
    post = Post(global_per_second=1)
    post.send(EVA, Need.TURN, "Eva")
    for chat, need, name in [
        (RUI, Need.HAND, "stale"),
        (ANA, Need.TURN, "Ana"),
        (RUI, Need.TURN, "Rui"),
    ]:
        post.send(chat, need, name, key="hand")
        await asyncio.sleep(0.1)
    await post.emptied()
    assert post.names == ["Eva", "Ana", "Rui"]


@timeless
async def test_a_race_that_is_over_is_no_longer_hurried():
    post = Post()
    post.send(ANA, Need.RACE, "race", key="hand")
    post.send(RUI, Need.NEWS, "news")
    post.send(ANA, Need.HAND, "hand", key="hand")
    await post.emptied()
    assert post.names == ["news", "hand"]


@pytest.mark.parametrize("moves", [[Need.HAND], [Need.RACE, Need.HAND], [Need.TURN, Need.TABLE]])
@timeless
async def test_what_is_owed_sooner_stays_owed_sooner_whatever_moves_follow(moves):
    post = Post()
    post.send(RUI, Need.NEWS, "news")
    for need in (Need.REPLY, *moves):
        post.send(ANA, need, "asked for", key="hand")
    await post.emptied()
    assert post.names == ["asked for", "news"]


@timeless
async def test_surplus_calls_go_to_the_newest_hand_and_to_tables_that_have_stood_a_while():
    post = Post(global_per_second=1)
    for chat in (-1, -2):
        post.send(chat, Need.NEW_PAGE)
    await post.emptied()
    post.arrivals.clear()
    for chat in range(1, 5):
        post.send(-chat, Need.TABLE, "fresh" if chat <= 2 else "table")
    for chat in range(1, 7):
        post.send(chat, Need.HAND, chat)
    await post.emptied()
    assert post.names == [6, "table", 5, "table", 4, 3, 2, 1, "fresh", "fresh"]


@timeless
async def test_a_turn_does_not_wait_for_a_backlog_of_screens_that_can():
    post = Post()
    for chat in range(100, 1000):
        post.send(chat, Need.HAND)
    for chat in range(1, 30):
        await asyncio.sleep(0.37)
        posted = now()
        post.send(chat, Need.TURN)
        await asyncio.sleep(0.1)
        assert post.times(chat=chat) == [pytest.approx(posted + 0.025, abs=0.001)]
    await post.emptied()


@timeless
async def test_a_screen_that_can_wait_leaves_its_chat_a_call_for_a_turn():
    post = Post()
    for _ in range(10):
        post.send(ANA, Need.HAND)
    await asyncio.sleep(0.5)
    post.send(ANA, Need.TURN, "turn")
    await post.emptied()
    assert post.times(name="turn") == [pytest.approx(0.525, abs=0.001)]


@pytest.mark.parametrize("need", CAN_WAIT)
@timeless
async def test_nothing_starves_while_turns_alone_are_more_than_the_budget(need):
    due = TIDYING_AT_THE_LATEST_SECONDS if need is Need.TIDYING else due_in(need)
    post = Post(global_per_second=5)
    crowd = asyncio.create_task(keep_sending(post, Need.TURN, 6, due + 30))
    await asyncio.sleep(10)
    post.send(GROUP, need, "patient")
    await crowd
    [arrived] = post.times(name="patient")
    assert due <= arrived - 10 < due + 5
    await post.emptied()


@timeless
async def test_an_opening_lets_turns_go_first_only_until_it_is_due():
    post = Post(global_per_second=5)
    crowd = asyncio.create_task(keep_sending(post, Need.TURN, 6, 60))
    await asyncio.sleep(10)
    post.send(GROUP, Need.OPENING, "opening")
    await asyncio.sleep(due_in(Need.OPENING) - 1)
    post.send(ANA, Need.TURN, "earlier")
    await asyncio.sleep(2)
    post.send(RUI, Need.TURN, "later")
    await crowd
    await post.emptied()
    assert [name for name in post.names if name != "crowd"] == ["earlier", "opening", "later"]


@timeless
async def test_a_crowd_of_refusals_never_holds_up_a_turn():
    post = Post(global_per_second=5)
    for chat in range(100, 300):
        post.send(-chat, Need.REFUSAL)
    await asyncio.sleep(15)
    post.send(ANA, Need.TURN, "turn")
    await post.emptied()
    assert post.times(name="turn") < [16.5]


@timeless
async def test_an_old_table_goes_before_newer_replies():
    post = Post(global_per_second=5)
    crowd = asyncio.create_task(keep_sending(post, Need.REPLY, 6, 90))
    await asyncio.sleep(5)
    post.send(GROUP, Need.TABLE, "table")
    await crowd
    assert "crowd" in post.names[post.names.index("table") :]
    await post.emptied()


@timeless
async def test_tidying_gives_way_for_a_rush_and_goes_as_soon_as_it_is_over():
    post = Post(global_per_second=1)
    for chat in range(1, 61):
        post.send(chat, Need.TABLE)
    post.send(GROUP, Need.TIDYING, "tidying")
    await asyncio.sleep(30)
    post.send(100, Need.TABLE, "later table")
    await post.emptied()
    assert post.names[-2:] == ["later table", "tidying"]
    assert now() < 70


@timeless
async def test_the_queue_tells_the_age_of_its_oldest_call():
    post = Post(group_per_minute=1)
    post.send(GROUP, Need.REPLY)
    post.send(GROUP, Need.TABLE, key="table")
    await asyncio.sleep(20)
    post.send(GROUP, Need.NEWS, key="table")
    assert post.outbox.queue.oldest_age() == pytest.approx(20, abs=0.001)
    await post.emptied()
    assert post.outbox.queue.oldest_age() == 0


@timeless
async def test_four_tables_of_a_group_are_never_20_s_behind_whatever_else_it_is_owed():
    post, rng, changes = Post(), Random(0), []
    for second in range(3000):
        for table in rng.sample("1234", 2):
            need = Need.NEW_PAGE if rng.random() < 0.03 else Need.TABLE
            post.send(GROUP, need, table, key=table)
            changes.append((table, now()))
        if second > 20 and rng.random() < 0.05:
            post.send(GROUP, rng.choice([Need.REPLY, Need.FINAL_EDIT]), "other")
        await asyncio.sleep(1)
    await post.emptied()
    shown = {table: post.times(name=table) for table in "1234"}
    assert max(shown[table][bisect(shown[table], at)] - at for table, at in changes) < 20
    assert len(post.times(name="other")) > 100
    assert not post.flood_waits
