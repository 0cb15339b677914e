"""Flood limits, delay and faults, and watching them happen."""

import asyncio

import aiohttp
import pytest

from tgbot.playground.standin import TELEGRAM_LIMITS, Faults, FloodLimits, errors
from tgbot.playground.standin.flood import Flood

PRIVATE, GROUP = 1, -1


def waits(limits, calls):
    """The retry_after that each call, a chat and a time, draws: 0 when it gets through."""
    flood = Flood()

    def wait(chat_id, now):
        try:
            flood.admit(limits, chat_id, now)
        except errors.Refused as refused:
            return refused.error.parameters["retry_after"]
        return 0

    return [wait(*call) for call in calls]


def test_a_group_takes_twenty_in_any_minute():
    calls = [(GROUP, now) for now in [*range(20), 20, 59.5, 60, 60.5]]
    assert waits(TELEGRAM_LIMITS, calls) == [0] * 20 + [40, 1, 0, 1]


def test_a_private_chat_takes_a_burst_and_then_one_a_second():
    calls = [(PRIVATE, now) for now in [0, 0, 0, 0, 1, 1.5, 9, 9, 9, 9]]
    assert waits(TELEGRAM_LIMITS, calls) == [0, 0, 0, 1, 0, 1, 0, 0, 0, 1]


def test_a_private_chat_can_be_limited_by_the_minute():
    assert waits(FloodLimits(private_per_minute=2), [(PRIVATE, 0)] * 3) == [0, 0, 60]


def test_all_chats_together_take_thirty_in_any_second():
    calls = [(chat_id, 0.5) for chat_id in range(1, 31)] + [(31, 1.4), (31, 1.5)]
    assert waits(TELEGRAM_LIMITS, calls) == [0] * 30 + [1, 0]


async def test_sends_and_edits_share_a_limit_that_can_be_lifted(telegram, bot, ana, group):
    telegram.limits = FloodLimits(group_per_minute=2)
    message = await bot.send(group)
    await bot.change("editMessageText", message, text="Edited")
    reply = await bot.request("sendMessage", chat_id=group.id, text="Hi")
    seconds = reply["parameters"]["retry_after"]
    assert reply["description"] == f"Too Many Requests: retry after {seconds}"
    assert await bot.change("deleteMessage", message) is None
    assert await bot.send_refusal(ana.chat) is None

    telegram.limits = FloodLimits()
    assert await bot.send_refusal(group) is None
    assert telegram.flood_waits == 1


async def test_a_delayed_call_takes_effect_before_its_reply_is_back(telegram, bot, ana):
    telegram.round_trip = 0.05
    sending = asyncio.create_task(bot.send(ana.chat))
    message = await ana.chat.wait_for("Hello")
    assert not sending.done()
    assert await sending is message


async def test_a_planned_failure_hits_only_matching_calls(telegram, bot, ana, group):
    telegram.fail_next(errors.BAD_GATEWAY, "sendMessage", chat=group, times=2)
    refusals = [await bot.send_refusal(chat) for chat in (ana.chat, group, group, group)]
    assert refusals == [None, "Bad Gateway", "Bad Gateway", None]
    assert len(group.messages) == 1
    assert (telegram.calls, telegram.refusals) == ({"sendMessage": 4}, {"Bad Gateway": 2})


async def test_a_call_whose_reply_is_lost_still_takes_effect(telegram, bot, ana):
    telegram.fail_next(errors.LOST_REPLY)
    with pytest.raises(aiohttp.ClientConnectionError):
        await bot.send(ana.chat)
    assert ana.chat.find("Hello")


async def test_random_faults_follow_their_seed(telegram, bot):
    async def outcomes(seed):
        telegram.faults = Faults(0.5, seed, [errors.BAD_GATEWAY])
        return [await bot.refusal("getMe") for _ in range(20)]

    first = await outcomes(1)
    assert set(first) == {None, "Bad Gateway"}
    assert first == await outcomes(1) != await outcomes(2)


async def test_listeners_see_every_call_and_change_in_order(telegram, bot, ana):
    seen = []
    telegram.on_call.append(lambda call: seen.append((call.at, call.method, call.chat_id)))
    telegram.on_change.append(lambda change: seen.append((change.at, change.kind, ana.id)))
    await bot.change("deleteMessage", await bot.send(ana.chat))
    times, names, chat_ids = zip(*seen, strict=True)
    assert names == ("sent", "sendMessage", "deleted", "deleteMessage")
    assert (list(times), set(chat_ids)) == (sorted(times), {ana.id})


async def test_a_condition_that_raises_fails_its_waiter_and_not_the_bot(bot, ana):
    waiting = asyncio.create_task(ana.chat.until(lambda: (m := ana.chat.find()) and m.button("Go")))
    await bot.send(ana.chat)
    with pytest.raises(LookupError, match="No button 'Go'"):
        await waiting
