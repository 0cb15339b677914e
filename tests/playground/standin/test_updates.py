import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tgbot.playground.standin import errors


async def test_an_update_comes_again_until_an_offset_confirms_it(bot, ana):
    ana.say("one")
    ana.say("two")
    first, second = await bot.call("getUpdates")
    assert await bot.call("getUpdates", limit=1) == [first]
    assert await bot.call("getUpdates", offset=second["update_id"]) == [second]
    assert await bot.call("getUpdates") == [second]


async def test_a_second_poller_ends_the_first_and_waits_for_the_next_update(bot, ana):
    polls = [asyncio.create_task(bot.request("getUpdates", timeout=30)) for _ in range(2)]
    [ended], [waiting] = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    assert ended.result()["description"] == errors.OTHER_POLLER.description
    ana.say("Hi")
    [update] = (await waiting)["result"]
    assert update["message"]["text"] == "Hi"


async def test_a_poll_that_was_hung_up_on_is_no_conflict(telegram, bot):
    polls = [asyncio.create_task(bot.request("getUpdates", timeout=30)) for _ in range(2)]
    _, [waiting] = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    waiting.cancel()
    telegram.refusals.clear()
    await bot.call("getMe")
    assert await bot.updates() == []
    assert not telegram.refusals


async def test_allowed_updates_hold_until_they_are_given_again(bot, ana):
    await bot.updates(allowed_updates=["callback_query"])
    await bot.updates()
    ana.say("unheard")
    assert await bot.updates(allowed_updates=[]) == []
    ana.say("heard")
    assert len(await bot.updates()) == 1


async def test_a_confirmed_update_can_be_delivered_again(telegram, bot, ana):
    ana.say("Hi")
    [update] = await bot.updates()
    telegram.redeliver()
    assert await bot.updates() == [update]
    assert await bot.updates() == []


async def test_a_webhook_gets_updates_with_its_secret_until_it_accepts_them(telegram, bot, ana):
    statuses, received = iter([503, 200, 200, 200]), asyncio.Queue()

    async def hook(request):
        text = (await request.json())["message"]["text"]
        received.put_nowait((request.headers["X-Telegram-Bot-Api-Secret-Token"], text))
        return web.Response(status=next(statuses))

    async with RawTestServer(hook) as server:
        await bot.call("setWebhook", url=str(server.make_url("/hook")), secret_token="s")
        ana.say("one")
        ana.say("two")
        telegram.redeliver()
        deliveries = [await received.get() for _ in range(4)]
        assert deliveries == [("s", "one"), ("s", "one"), ("s", "two"), ("s", "two")]

        assert "503" in (await bot.call("getWebhookInfo"))["last_error_message"]
        assert await bot.refusal("getUpdates") == errors.WEBHOOK_ACTIVE.description
        await bot.call("deleteWebhook")
        assert await bot.updates() == []


@pytest.mark.parametrize("url", ["https://bot.invalid/hook", "http://127.0.0.1@bot.invalid/"])
async def test_a_webhook_must_be_on_loopback(telegram, bot, url):
    assert "bad webhook" in await bot.refusal("setWebhook", url=url)
    assert telegram.webhook.url == ""
