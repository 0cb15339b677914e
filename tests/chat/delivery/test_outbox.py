"""What follows a refused call. Time here is the loop's own, so every delay is exact."""

import asyncio
from dataclasses import replace

import pytest
from telegram.error import BadRequest, Forbidden, NetworkError, RetryAfter, TimedOut

from tests.chat.delivery.post import Post, most_in_any
from tests.chat.delivery.timeless import now, timeless
from tgbot.chat.delivery.budget import SLOWDOWN_SECONDS
from tgbot.chat.delivery.delivery import PromptDeletion
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outbox import LONGEST_GIVING_WAY_SECONDS
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.screen import Screen
from tgbot.playground.standin import TELEGRAM_LIMITS

ANA, RUI = 1, 2
GONE = BadRequest("Message to edit not found")


async def calls_a_minute(post, chat):
    start = now()
    for _ in range(70):
        post.send(chat, Need.TURN)
    await post.emptied()
    return most_in_any(60, [at for at in post.times(chat=chat) if at >= start])


@timeless
async def test_a_429_holds_that_chat_alone():
    post = Post()
    post.send(ANA, Need.TURN, failures=[RetryAfter(30)])
    await asyncio.sleep(1)
    post.send(ANA, Need.TURN)
    post.send(RUI, Need.HAND)
    await post.emptied()
    assert post.times(chat=RUI) == [pytest.approx(1.025, abs=0.001)]
    assert [int(at) for at in post.times(chat=ANA)] == [30, 30]


@timeless
async def test_after_a_429_only_the_newest_state_is_sent():
    post = Post()
    post.send(ANA, Need.TURN, "stale", key="hand", failures=[RetryAfter(5)])
    await asyncio.sleep(1)
    post.send(ANA, Need.TURN, "newest", key="hand")
    await post.emptied()
    assert post.names == ["newest"]


@pytest.mark.parametrize("flood_wait", [1, 40])
@timeless
async def test_a_429_slows_that_chat_alone_and_not_for_good(flood_wait):
    post = Post()
    post.send(ANA, Need.TURN, failures=[RetryAfter(flood_wait)])
    await post.emptied()
    assert await calls_a_minute(post, ANA) <= 20
    assert await calls_a_minute(post, RUI) > 55
    await asyncio.sleep(SLOWDOWN_SECONDS)
    assert await calls_a_minute(post, ANA) > 55


@pytest.mark.parametrize("per_minute", [60, 60_000])
@timeless
async def test_a_lower_limit_than_the_setting_is_learnt_from_one_429(per_minute):
    limits = replace(TELEGRAM_LIMITS, private_per_second=None, private_per_minute=20)
    post = Post(limits, private_per_minute=per_minute)
    for _ in range(120):
        post.send(ANA, Need.TURN, key="hand")
        await asyncio.sleep(2)
    await post.emptied()
    assert post.flood_waits == 1


@timeless
async def test_a_call_outlasts_an_outage_and_what_it_finds_after():
    post = Post()
    post.send(ANA, Need.TURN, "hand", failures=[*[NetworkError("Bad Gateway")] * 20, GONE])
    await post.emptied()
    assert post.names == post.finished == ["hand"]


@pytest.mark.parametrize(("repeatable", "sent"), [(True, ["letter"]), (False, [])])
@timeless
async def test_a_lost_reply_is_risked_again_only_by_what_may_be_doubled(repeatable, sent):
    post = Post()
    post.send(ANA, Need.TURN, "letter", failures=[TimedOut()]).repeatable = repeatable
    await post.emptied()
    assert (post.names, post.finished) == (sent, ["letter"])


@pytest.mark.parametrize("failures", [[BadRequest("Something new")], [GONE] * 100])
@timeless
async def test_a_call_that_cannot_be_done_is_given_up_and_its_chat_goes_on(failures):
    post = Post()
    post.send(ANA, Need.TURN, "hopeless", failures=failures)
    post.send(ANA, Need.HAND, "next")
    await post.emptied()
    assert (post.names, post.finished) == (["next"], ["hopeless", "next"])


@timeless
async def test_a_fault_while_recovering_from_a_refusal_leaves_the_chat_free():
    async def broken(*_):
        raise RuntimeError

    post = Post(chat_changed=broken)
    post.send(ANA, Need.TURN, "refused", failures=[Forbidden("bot was blocked by the user")])
    post.send(ANA, Need.HAND, "next")
    await asyncio.sleep(5)
    assert (post.names, post.finished) == (["next"], ["refused", "next"])


@timeless
async def test_the_edits_that_stand_in_for_deletions_keep_within_the_budget():
    post, edits = Post(), []

    class Sender:
        async def delete(self, sent):
            raise BadRequest("Message can't be deleted for everyone")

        async def edit(self, sent, screen):
            edits.append(now())

    for number in range(100):
        deletion = PromptDeletion(Sender(), Address(ANA), MessageRef(ANA, number), Screen("Old"))
        post.outbox.post(deletion, Need.REPLACED)
    await post.emptied()
    assert len(edits) == 100
    assert most_in_any(60, edits) <= 60


async def spare_call(post):
    """When it was made."""
    made = asyncio.Future()

    async def call():
        made.set_result(now())

    await post.outbox.when_spare(call)
    return made.result()


@timeless
async def test_spare_calls_take_a_third_of_the_rate_and_count_towards_it():
    post = Post()
    times = [await spare_call(post) for _ in range(70)]
    assert 9 <= most_in_any(1, times) <= 11
    assert post.outbox.queue.overall.free <= 21
    await asyncio.sleep(2)
    assert post.outbox.queue.overall.free == 30


@timeless
async def test_a_spare_call_lets_every_waiting_turn_go_first():
    post = Post()
    for chat in range(1, 100):
        post.send(chat, Need.TURN)
    made_at = await spare_call(post)
    await post.emptied()
    assert made_at > max(post.times()) - 0.05


@timeless
async def test_but_a_bot_that_is_always_busy_still_makes_it():
    post = Post()
    for chat in range(1, 1000):
        post.send(chat, Need.HAND)
    assert await spare_call(post) == pytest.approx(LONGEST_GIVING_WAY_SECONDS, abs=2)
    await post.emptied()
    assert max(post.times()) > 30
