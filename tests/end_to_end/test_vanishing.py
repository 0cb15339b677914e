"""People whom the bot cannot write to, and people who go."""

import pytest

from core.players import Presence
from tests.support.players import ask, hand_message, open_lobby, play_out, said
from tests.support.tables import last_card, resume, stored_table, table_of
from tests.support.watching import all_retired, once_stored, play
from tgbot.playground.standin import errors


async def presence_becomes(bot, person, presence):
    await once_stored(bot, lambda table: table.match.player(person.id).presence is presence)


@pytest.mark.parametrize("refusal", [errors.NEVER_STARTED, errors.CHAT_NOT_FOUND])
async def test_a_newcomer_is_not_seated_until_they_open_the_private_chat(
    bot, telegram, group, friends, refusal
):
    newcomer = telegram.person("Nuno")
    newcomer.join(group)
    lobby = await open_lobby(group, friends[0])
    telegram.fail_next(refusal, chat=newcomer.chat)
    answer = await newcomer.tap(lobby, "Join")
    assert newcomer.id not in (await stored_table(bot)).seated

    newcomer.follow(answer.url)
    await once_stored(bot, lambda table: newcomer.id in table.seated)


async def test_a_computer_plays_at_once_for_someone_who_blocks_the_bot(idle_bot, table, friends):
    ana, rui, *_ = friends
    ana.block()
    await rui.chat.wait_for(button="🔴3")
    await presence_becomes(idle_bot, ana, Presence.AWAY)

    ana.unblock()
    await play(ana, said("button-back"))
    await presence_becomes(idle_bot, ana, Presence.PRESENT)


async def test_a_block_that_was_never_announced_is_found_by_being_refused(idle_bot, table, friends):
    ana, rui, eva, _ = friends
    rui.block(notify=False)
    await play(ana, "🔴1")
    await eva.chat.wait_for(button="🔴5")
    await presence_becomes(idle_bot, rui, Presence.AWAY)


async def test_a_deleted_account_has_left(idle_bot, table, friends):
    ana, rui, eva, _ = friends
    rui.deactivate()
    await play(ana, "🔴1")
    await eva.chat.wait_for(button="🔴5")
    await presence_becomes(idle_bot, rui, Presence.LEFT)


async def test_someone_who_leaves_the_group_is_played_for_and_can_play_elsewhere(
    table, group, friends
):
    ana, rui, *_ = friends
    ana.leave(group)
    await rui.chat.wait_for(button="🔴3")
    await ask(ana, "/play", "Your hand:")


async def test_blocking_frees_a_seat_in_a_lobby(bot, group, friends):
    ana, rui, *_ = friends
    await open_lobby(group, ana, rui)
    rui.block()
    await once_stored(bot, lambda table: table.seated == (ana.id,))


async def test_someone_who_blocked_and_came_back_while_the_bot_was_down_can_play(bot, friends):
    ana = friends[0]
    await ask(ana, "/start")
    await bot.stop()
    ana.block()
    ana.say("/play")
    await bot.start()
    await ana.chat.wait_for("Your hand:")


async def test_a_hand_that_outlived_its_table_is_closed_when_the_bot_is_unblocked(
    idle_bot, group, friends
):
    ana, rui = friends[:2]
    await resume(idle_bot, table_of(group, last_card(friends)), friends)
    hand = hand_message(rui)
    rui.block()
    await play_out(ana)
    await all_retired(idle_bot)
    await idle_bot.restart()
    rui.unblock()
    assert await rui.chat.wait_for(said("closed-meanwhile")) is hand
    assert not hand.buttons
