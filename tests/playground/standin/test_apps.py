"""Mini Apps: the buttons that open one, and what it is told."""

from urllib.parse import parse_qsl

import pytest

from tests.playground.client import keyboard
from tgbot.playground.standin.links import shared_text

APP = "https://cards.test/app/"


def opening(url):
    return keyboard([{"text": "Open", "web_app": {"url": url}}])


def menu_button(url):
    return {"type": "web_app", "text": "Cards", "web_app": {"url": url}}


async def test_a_button_opens_an_app_only_in_private_and_by_https(bot, telegram, ana, group):
    message = await bot.send(ana.chat, reply_markup=opening(APP))
    assert message.to_json()["reply_markup"] == opening(APP)
    assert "BUTTON_TYPE_INVALID" in await bot.send_refusal(group, reply_markup=opening(APP))
    plain, local = opening("http://cards.test/"), opening("http://127.0.0.1:8080/")
    assert "Only HTTPS" in await bot.change("editMessageReplyMarkup", message, reply_markup=plain)
    assert "Wrong HTTP URL" in await bot.send_refusal(ana.chat, reply_markup=opening("cards"))
    assert await bot.send_refusal(ana.chat, reply_markup=local) is None
    telegram.apps.allows_loopback = False
    assert "Only HTTPS" in await bot.send_refusal(ana.chat, reply_markup=local)


async def test_a_chats_own_menu_button_comes_before_the_default_one(bot, ana, rui, group):
    await bot.call("setChatMenuButton", menu_button=menu_button(APP))
    await bot.call("setChatMenuButton", chat_id=rui.id, menu_button={"type": "commands"})
    assert await bot.call("getChatMenuButton", chat_id=ana.id) == menu_button(APP)
    assert ana.open_app().url == APP
    with pytest.raises(ValueError, match="opens no Mini App"):
        rui.open_app()

    for bad in (menu_button("http://cards.test/"), menu_button(APP) | {"text": ""}, {"type": "x"}):
        assert await bot.refusal("setChatMenuButton", menu_button=bad)
    assert await bot.refusal("setChatMenuButton", chat_id=group.id)
    await bot.call("setChatMenuButton")
    assert await bot.call("getChatMenuButton") == {"type": "commands"}


async def test_a_link_opens_the_main_app_and_says_whether_the_bot_may_write(
    bot, telegram, rui, group
):
    link = "https://t.me/maumau_bot?startapp=abc"
    assert not (await bot.call("getMe"))["has_main_web_app"]
    with pytest.raises(ValueError, match="no Main Mini App"):
        rui.follow_to_app(link, group)

    telegram.apps.main = APP
    assert (await bot.call("getMe"))["has_main_web_app"]
    launch = rui.follow_to_app(link, group)
    told = dict(parse_qsl(launch.init_data))
    assert launch.url == f"{APP}?tgWebAppStartParam=abc"
    assert (told["start_param"], told["chat_type"]) == ("abc", "supergroup")
    assert "allows_write_to_pm" not in told["user"]

    rui.allow_writing()
    assert (await bot.updates())[0].message.write_access_allowed.from_request
    assert "allows_write_to_pm" in rui.follow_to_app(link, group).init_data
    await bot.send(rui.chat)


async def test_a_shared_link_becomes_a_message_in_which_it_is_a_link(bot, ana):
    draft = shared_text("https://t.me/share/url?url=https%3A%2F%2Ft.me%2Fa%3Fstart%3Db&text=Hi%21")
    assert draft == "https://t.me/a?start=b\nHi!"
    assert shared_text("https://t.me/share/url?text=Hi") is None
    ana.say(f"🃏 {draft} (t.me/c).")
    [update] = await bot.updates()
    assert [*update.message.parse_entities().values()] == ["https://t.me/a?start=b", "t.me/c"]
