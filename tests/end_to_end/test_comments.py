"""The comments under a channel's post."""

import pytest

from tests.support.players import ask, said
from tests.support.tables import open_tables, stored_table
from tgbot.tables.view import Group


@pytest.fixture
def post(group):
    return group.channel_post("Cards tonight")


async def test_a_table_stays_under_its_post_across_a_restart(bot, group, friends, post):
    ana = friends[0]
    lobby = await ask(ana, "/play", to=group, reply_to=post, button="Start")
    await bot.restart()
    await ana.tap(lobby, "Start")
    table = await group.wait_for("On the table:")
    await ask(ana, "/table", "On the table:", to=group, reply_to=table)
    assert {message.thread_id for message in group.from_bot} == {post.id}


@pytest.mark.parametrize("command", ["/play", "/help", "/end"])
async def test_a_reply_to_a_comment_is_answered_there_too(bot, group, friends, post, command):
    ana, rui, *_ = friends
    comment = rui.say("Anyone?", to=group, reply_to=post)
    assert (await ask(ana, command, to=group, reply_to=comment)).thread_id == post.id


async def test_each_post_and_the_group_itself_have_their_own_table(bot, group, friends, post):
    for person, under in zip(friends, (post, group.channel_post("More"), None), strict=False):
        lobby = await ask(person, "/play", to=group, reply_to=under, button="Join")
        assert lobby.reply_to is under
    assert len(await open_tables(bot)) == 3


async def test_a_reply_to_plain_talk_opens_the_groups_own_table(bot, group, friends, post):
    ana = friends[0]
    await ask(ana, "/play", to=group, reply_to=ana.say("Cards?", to=group))
    assert (await stored_table(bot)).group == Group(group.id)


async def test_a_commenter_need_not_have_joined_the_group(bot, telegram, group, friends, post):
    reader, stranger = telegram.person("Nuno"), telegram.person("Olga")
    lobby = await ask(friends[0], "/play", to=group, reply_to=post, button="Join")
    link = (await reader.tap(lobby, "Join")).url
    reader.follow(link)
    stranger.follow(link)
    await reader.chat.wait_for(said("seated"))
    await stranger.chat.wait_for(said("not-a-member"))


async def test_the_table_of_a_deleted_post_moves_to_the_group(bot, group, friends, post):
    ana = friends[0]
    lobby = await ask(ana, "/play", to=group, reply_to=post, button="Start")
    group.delete(post)
    await ana.tap(lobby, "Start")
    await group.wait_for("On the table:")
    assert (await stored_table(bot)).group == Group(group.id)
