"""The bot is removed or muted, the group becomes a supergroup, topics come and go."""

from dataclasses import replace

import pytest

from storage import chats
from storage.database import Database
from storage.progress.boards import Board, ranking
from tests.support.players import ask, deal, open_lobby, play_together, said, turn_of
from tests.support.tables import (
    last_card,
    record_of,
    resume,
    sit_down,
    stored_table,
    table_at,
    table_of,
)
from tests.support.watching import (
    LAST_CARD,
    MID_ROUND,
    all_retired,
    eventually,
    once_stored,
    play,
    table_showing,
)
from tgbot.tables.view import Group

LOSSES = {
    "kicked": lambda group: group.kick_bot(),
    "muted": lambda group: group.mute_bot(),
}
UNANNOUNCED_LOSSES = {
    "kicked": lambda group, _: group.kick_bot(notify=False),
    "muted": lambda group, _: group.mute_bot(notify=False),
    "not a member": lambda group, bot: group.set_status(bot, "left", notify=False),
    "deleted": lambda group, _: group.dissolve(),
}


async def are_told_and_freed(bot, people):
    for person in people:
        await person.chat.wait_for(said("closed-chat-lost"))
    await all_retired(bot)
    assert not any(person.chat.find("Your hand:") for person in people)
    await ask(people[0], "/play", "Your hand:")


async def are_told_and_play_on(bot, people):
    for person in people:
        await person.chat.wait_for(said("group-lost"))
    turn = (await stored_table(bot)).match.game.turn
    await play(people[turn], ["🔴1", "🔴3"][turn])
    await turn_of(people[turn + 1])


@pytest.fixture
def forum(telegram, friends):
    return telegram.group("Club", friends, kind="forum")


@pytest.fixture
async def topic(idle_bot, forum, friends):
    """With a match at MID_ROUND."""
    opened = forum.topic("Cards")
    table = replace(table_at(forum, MID_ROUND, friends), group=Group(forum.id, opened.id))
    await idle_bot.store(table, *friends)
    await idle_bot.start()
    await opened.wait_for("On the table:")
    return opened


@pytest.mark.parametrize("loss", LOSSES)
async def test_losing_the_group_leaves_its_match_to_go_on_in_private_until_it_is_back(
    idle_bot, table, group, friends, loss
):
    LOSSES[loss](group)
    await are_told_and_play_on(idle_bot, friends)
    group.add_bot()
    await table_showing(group, "🔴1", after=table)
    await friends[2].chat.until(lambda: not friends[2].chat.find(said("group-lost")))


async def test_a_match_without_its_group_still_ends_and_counts(idle_bot, group, friends):
    await resume(idle_bot, table_of(group, last_card(friends)), friends)
    group.mute_bot()
    await friends[0].chat.wait_for(said("group-lost"))
    await play_together(*friends)
    await all_retired(idle_bot)
    assert await record_of(idle_bot, friends[0]) == (1, 1)


@pytest.mark.parametrize("loss", UNANNOUNCED_LOSSES)
async def test_a_loss_that_was_never_announced_is_found_by_being_refused(
    idle_bot, telegram, table, group, friends, loss
):
    UNANNOUNCED_LOSSES[loss](group, telegram.bot)
    await play(friends[0], "🔴1")
    await are_told_and_play_on(idle_bot, friends)


async def test_those_in_a_lobby_are_told_too(bot, telegram, friends):
    group = telegram.group("Small", friends, kind="group")
    lobby = await open_lobby(group, friends[0])
    group.kick_bot(notify=False)
    await friends[1].tap(lobby, "Join")
    await are_told_and_freed(bot, friends[:2])


async def test_a_match_outlives_the_closing_of_its_topic(idle_bot, topic, friends):
    topic.close()
    await are_told_and_play_on(idle_bot, friends)


async def test_the_table_of_a_deleted_topic_moves_to_general(idle_bot, topic, forum, friends):
    topic.delete()
    await play(friends[0], "🔴1")
    assert (await table_showing(forum, "🔴1")).topic_id is None
    await once_stored(idle_bot, lambda table: table.group == Group(forum.id))


@pytest.mark.parametrize(("tables", "outcome"), [(1, "Table 2"), (4, said("group-lost"))])
async def test_in_general_it_takes_the_next_number_and_goes_on_in_private_if_there_is_none(
    idle_bot, telegram, topic, forum, friends, tables, outcome
):
    for number in range(tables):
        other = telegram.person(f"Nuno {number}", started=True)
        other.join(forum)
        await deal(forum, other)
    topic.delete()
    await play(friends[0], "🔴1")
    await friends[0].chat.wait_for(outcome)
    await ask(other, "/table", other.name, to=forum)


async def test_the_rematch_of_a_deleted_topic_seats_everyone_in_general(idle_bot, forum, friends):
    topic = forum.topic("Cards")
    table = replace(table_at(forum, LAST_CARD, friends), group=Group(forum.id, topic.id))
    await resume(idle_bot, table, friends)
    results = await play_together(*friends)
    await all_retired(idle_bot)
    topic.delete()
    for person, result in zip(friends, results, strict=True):
        assert (await person.tap(result, "Rematch")).text == said("rematch-seated")
        await once_stored(idle_bot, lambda table: table.group == Group(forum.id))
    assert (await stored_table(idle_bot)).seated == tuple(person.id for person in friends)


async def test_each_table_of_a_forum_stays_in_its_topic(bot, forum, friends):
    ana, rui, *_ = friends
    topic = forum.topic("Cards")
    await deal(topic, rui)
    in_topic = len(topic.from_bot)
    await deal(forum, ana)
    await ask(ana, "/table", "On the table:", to=forum)
    assert len(topic.from_bot) == in_topic
    for message in forum.from_bot:
        assert ("Ana" if message.topic_id else "Rui") not in message.text


async def test_a_thread_of_replies_is_not_taken_for_a_topic(bot, group, friends):
    ana = friends[0]
    await ask(ana, "/play", to=group, reply_to=ana.say("Cards?", to=group))
    assert (await stored_table(bot)).group == Group(group.id)


@pytest.mark.parametrize("notices", ["old first", "new first", "none"])
async def test_table_settings_and_ranking_follow_a_group_that_becomes_a_supergroup(
    idle_bot, telegram, friends, notices
):
    ana, *_ = friends
    old = telegram.group("Small", friends, kind="group")
    await sit_down(idle_bot, old, LAST_CARD, friends)
    await play(ana, "🔴1")
    await old.wait_for(button="Rematch")
    await ana.send_data(await ask(ana, "/settings", to=old), "set:target:500")
    lobby = await open_lobby(old, *friends)

    new = old.upgrade(notices)
    await ana.tap(lobby, "Start")
    await new.wait_for("On the table:")
    await once_stored(idle_bot, lambda table: table.group == Group(new.id))

    database = Database(idle_bot.database_url)

    async def moved():
        async with database.read() as connection:
            settings = await chats.load_settings(connection, new.id)
            month = Board.MONTH
            boards = [
                await ranking(connection, month, group_id, ana.id, 1, idle_bot.now())
                for group_id in (new.id, None)
            ]
        return settings == {"target": 500} and boards

    here, everywhere = await eventually(moved)
    await database.close()
    assert here.own.score
    assert here.rows == everywhere.rows
    assert len([one for one in new.from_bot if "On the table:" in one.text]) == 1


async def test_a_match_goes_on_in_the_supergroup(idle_bot, telegram, friends):
    old = telegram.group("Small", friends, kind="group")
    await sit_down(idle_bot, old, MID_ROUND, friends)
    new = old.upgrade()
    await table_showing(new, "🔴7")
    await play(friends[0], "🔴1")
    await table_showing(new, "🔴1")
    assert len(new.from_bot) == 1


async def test_a_button_left_in_the_old_group_is_refused_for_good(bot, telegram, friends):
    ana, old = friends[0], telegram.group("Old", friends, kind="group")
    settings = await ask(ana, "/settings", to=old)
    old.upgrade()
    assert (await ana.send_data(settings, "set:target:200")).text == said("admins-only")
