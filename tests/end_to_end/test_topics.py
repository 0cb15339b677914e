"""A forum whose admins keep the bot to chosen topics."""

import pytest

from tests.support.players import ask, deal, open_lobby, said
from tests.support.tables import open_tables, stored_table
from tests.support.watching import all_retired

HERE, NOT_HERE, ALL = (said(f"button-topics-{wish}") for wish in ("here", "not-here", "all"))


@pytest.fixture
def forum(telegram, friends):
    return telegram.group("Club", friends, kind="forum")


async def topics_page(admin, place):
    menu = await ask(admin, "/settings", to=place, button="Topics")
    await admin.tap(menu, "Topics")
    return await place.until(lambda: said("about-topics") in menu.text and menu)


async def choose(admin, place, label):
    return (await admin.tap(await topics_page(admin, place), label)).text


async def test_other_topics_are_shown_the_way_once_and_then_left_in_peace(bot, forum, friends):
    ana, rui, *_ = friends
    games, news = forum.topic("Games"), forum.topic("News")
    rules = await ask(rui, "/rules", to=news, button="Play")
    assert await choose(ana, games, HERE) == said("saved")
    await bot.restart()

    signpost = await ask(rui, "/play", said("other-topics"), to=news)
    assert signpost.buttons[0].url == f"https://t.me/c/{str(forum.id)[4:]}/{games.id}"
    rui.say("/settings", to=news)
    assert (await rui.tap(rules, "Play")).text == said("other-topics")
    await open_lobby(games, rui)
    assert news.from_bot[-1] is signpost
    assert len(await open_tables(bot)) == 1


async def test_admins_add_and_drop_topics_from_inside_them(bot, forum, friends):
    ana, rui, *_ = friends
    games = forum.topic("Games")
    assert (await rui.tap(await topics_page(ana, games), HERE)).text == said("admins-only")
    await choose(ana, games, HERE)
    assert await choose(ana, games, NOT_HERE) == said("topics-last")
    await choose(ana, forum, HERE)
    await choose(ana, games, NOT_HERE)
    await ask(rui, "/help", said("other-topics"), to=games)
    await ask(rui, "/help", "/stats", to=forum)
    await choose(ana, games, ALL)
    await open_lobby(games, rui)


async def test_a_table_that_was_there_first_is_played_out(bot, forum, friends):
    ana, news = friends[0], forum.topic("News")
    await open_lobby(news, ana)
    await choose(ana, forum, HERE)
    await ask(ana, "/table", to=news, button="Join")


async def test_a_deleted_topic_does_not_send_its_table_where_it_is_unwelcome(bot, forum, friends):
    ana, games = friends[0], forum.topic("Games")
    await choose(ana, games, HERE)
    lobby = await open_lobby(games, ana)
    games.delete()
    await friends[1].tap(lobby, "Join")
    await ana.chat.wait_for(said("closed-chat-lost"))
    await all_retired(bot)
    assert not forum.from_bot


async def test_a_match_follows_when_topics_are_switched_off(bot, forum, friends):
    await deal(forum.topic("Cards"), friends[0])
    forum.switch_topics_off()
    await ask(friends[1], "/table", "On the table:", to=forum)
    assert (await stored_table(bot)).group.topic is None
