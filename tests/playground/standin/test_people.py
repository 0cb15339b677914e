import pytest

from tests.playground.client import keyboard
from tgbot.playground.standin import Answer, StandIn, errors
from tgbot.playground.standin.hub import ANSWER_SECONDS


async def test_the_bot_cannot_write_first_until_a_start_link_is_followed(bot, rui):
    assert await bot.send_refusal(rui.chat) == errors.NEVER_STARTED.description
    assert "chat not found" in await bot.refusal("sendMessage", chat_id=42, text="Hi")

    rui.follow("https://t.me/maumau_bot?start=join_7")
    [update] = await bot.updates()
    assert update.message.text == "/start join_7"
    assert list(update.message.parse_entities("bot_command").values()) == ["/start"]
    assert update.effective_user.language_code == "pt-br"
    assert await bot.send_refusal(rui.chat) is None


@pytest.mark.parametrize("url", ["t.me/other_bot?start=x", "t.me/maumau_bot?start=a:b", None])
async def test_only_a_valid_start_link_can_be_followed(rui, url):
    with pytest.raises(ValueError, match="start links"):
        rui.follow(url)


async def test_blocking_is_reported_and_deactivating_is_not(bot, ana):
    ana.block()
    assert await bot.send_refusal(ana.chat) == "Forbidden: bot was blocked by the user"
    ana.unblock()
    assert await bot.send_refusal(ana.chat) is None
    ana.deactivate()
    assert await bot.send_refusal(ana.chat) == "Forbidden: user is deactivated"
    reports = [update.my_chat_member.new_chat_member.status for update in await bot.updates()]
    assert reports == ["kicked", "member"]


async def test_an_edit_arrives_as_an_edited_message(bot, ana):
    ana.edit(ana.say("/pay"), "/play")
    _, update = await bot.updates()
    assert (update.message, update.edited_message.text) == (None, "/play")


async def test_a_tap_is_answered_once(bot, ana):
    tap = ana.tap(await bot.send(ana.chat, reply_markup=keyboard(["Draw 4", "Draw"])), "Draw")
    [update] = await bot.updates()
    assert update.callback_query.data == "Draw"

    async def answer(**params):
        query_id = update.callback_query.id
        return await bot.refusal("answerCallbackQuery", callback_query_id=query_id, **params)

    assert await answer(text="x" * 201) == "Bad Request: MESSAGE_TOO_LONG"
    assert await answer(url="t.me/other_bot?start=x") == "Bad Request: URL_INVALID"
    await answer(text="No", show_alert=True, url="t.me/maumau_bot?start=x")
    assert await tap == Answer("No", alert=True, url="t.me/maumau_bot?start=x")
    assert await answer() == errors.QUERY_TOO_OLD.description


async def test_an_old_tap_cannot_be_answered(bot, ana):
    tap = ana.send_data(await bot.send(ana.chat), "made up")
    tap.at -= ANSWER_SECONDS + 1
    [update] = await bot.updates()
    refusal = await bot.refusal("answerCallbackQuery", callback_query_id=update.callback_query.id)
    assert refusal == errors.QUERY_TOO_OLD.description


async def test_a_tap_on_a_deleted_message_comes_with_an_inaccessible_one(bot, ana):
    message = await bot.send(ana.chat, reply_markup=keyboard(["Go"]))
    ana.chat.delete(message)
    ana.tap(message, "Go")
    [update] = await bot.updates()
    assert not update.callback_query.message.is_accessible


async def test_the_menu_follows_scope_and_language(bot, ana, rui, group):
    for name, options in [
        ("any", {}),
        ("qualquer", {"language_code": "pt"}),
        ("admin", {"scope": {"type": "all_chat_administrators"}}),
    ]:
        await bot.call("setMyCommands", commands=[{"command": name, "description": "D"}], **options)
    menus = [ana.menu(), ana.menu(group), rui.menu(group)]
    assert menus == [{"any": "D"}, {"admin": "D"}, {"qualquer": "D"}]


@pytest.mark.parametrize(
    ("method", "params", "reason"),
    [
        ("setMyCommands", {"commands": [{"command": "última"}]}, "BOT_COMMAND_INVALID"),
        ("setMyCommands", {"commands": [{"command": "play"}]}, "must be non-empty"),
        ("setMyCommands", {"language_code": "pt-br"}, "invalid language code"),
        ("setMyCommands", {"scope": {"type": "chat"}}, "BotCommandScope"),
        ("setMyDescription", {"description": "x" * 513}, "BOT_DESC_INVALID"),
        ("setMyShortDescription", {"short_description": "x" * 121}, "BOT_SHARETEXT_INVALID"),
    ],
)
async def test_a_bad_profile_is_refused(bot, method, params, reason):
    assert reason in await bot.refusal(method, **params)


async def test_a_wait_that_fails_prints_the_chat(telegram, bot, ana):
    await bot.send(ana.chat, "Your turn", reply_markup=keyboard(["Draw"]))
    with pytest.raises(TimeoutError, match=r"Your turn\s+\[Draw\]"):
        await ana.chat.wait_for(button="Pass", within=0.01)
    with pytest.raises(TimeoutError, match="== Ana =="):
        await telegram.until(lambda: False, within=0.01)


async def test_a_chat_keeps_only_its_newest_messages():
    ana = StandIn(history=2).person("Ana")
    for text in "abc":
        ana.say(text)
    assert [message.text for message in ana.chat.messages] == ["b", "c"]
