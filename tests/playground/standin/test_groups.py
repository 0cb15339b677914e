import pytest
from telegram import ChatMember

from tests.playground.client import picture
from tgbot.playground.standin import errors


async def heard(bot):
    return [update.message.text for update in await bot.updates()]


async def test_privacy_mode_lets_through_only_what_is_meant_for_the_bot(bot, ana, group):
    for text in ["talk", "/play", "/play@MauMau_bot", "/play@other_bot", "say /play"]:
        ana.say(text, to=group)
    ana.say("a reply", to=group, reply_to=await bot.send(group))
    assert await heard(bot) == ["/play", "/play@MauMau_bot", "a reply"]

    group.privacy = False
    ana.say("talk", to=group)
    assert await heard(bot) == ["talk"]


async def test_anonymous_admins_and_channels_write_as_a_chat(bot, ana, group):
    ana.say("/end", to=group, anonymously=True)
    ana.say("/play", to=group, as_channel=True)
    admin, channel = (update.message for update in await bot.updates())
    assert (admin.from_user.id, admin.sender_chat.id) == (1087968824, group.id)
    assert channel.sender_chat.type == "channel"


async def test_members_and_admins_can_be_looked_up(telegram, bot, ana, rui):
    eva, stranger = telegram.person("Eva"), telegram.person("Zé")
    group = telegram.group("Club", [ana, rui, eva], admins=[rui])
    members = [
        ChatMember.de_json(await bot.call("getChatMember", chat_id=group.id, user_id=person.id))
        for person in (ana, rui, eva, stranger)
    ]
    assert [member.status for member in members] == ["creator", "administrator", "member", "left"]
    admins = await bot.call("getChatAdministrators", chat_id=group.id)
    assert [admin["user"]["id"] for admin in admins] == [ana.id, rui.id]


async def test_only_an_admin_bot_that_asked_gets_chat_member_updates(telegram, bot, rui, group):
    await bot.updates(allowed_updates=["message", "chat_member"])
    rui.leave(group)
    [update] = await bot.updates()
    assert update.message.left_chat_member.id == rui.id

    group.add_bot(admin=True)
    rui.join(group)
    change, notice = await bot.updates()
    assert change.chat_member.new_chat_member.status == "member"
    assert notice.message.new_chat_members[0].id == rui.id


@pytest.mark.parametrize("kind", ["group", "supergroup"])
async def test_a_bot_outside_the_group_is_refused(telegram, bot, ana, kind):
    group = telegram.group("Club", [ana], kind=kind, bot="left")
    assert await bot.send_refusal(group) == f"Forbidden: bot is not a member of the {kind} chat"

    ana.follow("https://t.me/maumau_bot?startgroup=play", group)
    added, _, start = await bot.updates()
    assert added.my_chat_member.new_chat_member.status == "member"
    assert start.message.text == "/start@maumau_bot play"

    group.kick_bot()
    [kicked] = await bot.updates()
    assert kicked.my_chat_member.new_chat_member.status == "kicked"
    assert await bot.send_refusal(group) == f"Forbidden: bot was kicked from the {kind} chat"

    group.dissolve()
    assert await bot.send_refusal(group) == "Forbidden: the group chat was deleted"


async def test_photos_and_documents_can_be_barred_and_the_bot_muted(bot, group):
    group.photos_allowed = False
    refusal = await bot.refusal("sendPhoto", chat_id=group.id, photo=picture())
    assert refusal == "Bad Request: not enough rights to send photos to the chat"
    group.documents_allowed = False
    refusal = await bot.refusal("sendDocument", chat_id=group.id, document=b"{}")
    assert refusal == "Bad Request: not enough rights to send documents to the chat"
    message = await bot.send(group)

    group.mute_bot()
    [update] = await bot.updates()
    assert update.my_chat_member.new_chat_member.can_send_messages is False
    assert await bot.send_refusal(group) == errors.MUTED.description
    assert await bot.change("editMessageText", message, text="x") == errors.MUTED.description


async def test_topics_keep_their_messages_and_can_be_closed_or_deleted(telegram, bot, ana):
    forum = telegram.group("Club", [ana], kind="forum")
    topic = forum.topic("Cards")
    ana.say("/play", to=topic)
    said = (await bot.updates())[-1].message
    assert (said.is_topic_message, said.message_thread_id) == (True, topic.id)
    assert said.reply_to_message.forum_topic_created.name == "Cards"

    inside = await bot.send(forum, message_thread_id=topic.id)
    await bot.send(forum, "General")
    assert topic.from_bot == [inside]
    assert "thread not found" in await bot.send_refusal(forum, message_thread_id=1)

    topic.close()
    assert await bot.send_refusal(forum, message_thread_id=topic.id) == "Bad Request: TOPIC_CLOSED"
    topic.reopen()
    assert await bot.send_refusal(forum, message_thread_id=topic.id) is None
    topic.delete()
    assert "thread not found" in await bot.send_refusal(forum, message_thread_id=topic.id)
    assert "to edit not found" in await bot.change("editMessageText", inside, text="x")


async def test_a_reply_has_a_thread_that_is_no_topic(bot, ana, group):
    ana.say("/play", to=group, reply_to=ana.say("Cards?", to=group))
    [update] = await bot.updates()
    thread = update.message.message_thread_id
    assert thread
    assert not update.message.is_topic_message
    assert "thread not found" in await bot.send_refusal(group, message_thread_id=thread)


@pytest.mark.parametrize(("notices", "step"), [("old first", 1), ("new first", -1)])
async def test_an_upgrade_moves_the_group_but_old_messages_stay_editable(
    telegram, bot, ana, notices, step
):
    old = telegram.group("Club", [ana], kind="group")
    message = await bot.send(old)
    new = old.upgrade(notices)

    leaving, arriving = [update.message for update in await bot.updates()][::step]
    assert (leaving.chat_id, leaving.migrate_to_chat_id) == (old.id, new.id)
    assert (arriving.chat_id, arriving.migrate_from_chat_id) == (new.id, old.id)
    reply = await bot.request("sendMessage", chat_id=old.id, text="Hi")
    assert reply["parameters"] == {"migrate_to_chat_id": new.id}
    assert "upgraded" in await bot.change("deleteMessage", message)
    assert await bot.change("editMessageText", message, text="x") is None
    assert await bot.send_refusal(new) is None
