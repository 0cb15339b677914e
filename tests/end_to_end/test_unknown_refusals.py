"""Refusals that follow no pattern, and ones that nobody has seen yet."""

import pytest

from tests.support.players import ask, hand_message, said, turn_of
from tests.support.tables import stored_table
from tests.support.watching import all_retired, once_stored, play, table_showing
from tgbot.playground.standin import errors

UNHEARD_OF = errors.bad_request("SOMETHING_NEW")


@pytest.mark.parametrize("error", [errors.CHAT_RESTRICTED, errors.NO_WRITE_ACCESS, UNHEARD_OF])
async def test_a_lobby_that_cannot_be_shown_closes_and_frees_its_seats(bot, group, friends, error):
    ana = friends[0]
    group.refusal = error
    ana.say("/play", to=group)
    await ana.chat.wait_for(said("closed-chat-lost"))
    await all_retired(bot)
    await ask(ana, "/play", "Your hand:")


async def test_a_match_that_cannot_be_shown_goes_on_in_private(table, group, friends):
    ana, rui, *_ = friends
    group.refusal = UNHEARD_OF
    await play(ana, "🔴1")
    await rui.chat.wait_for(said("group-lost"))
    await play(rui, "🔴3")
    group.refusal = None
    ana.say("/table", to=group)
    await table_showing(group, "🔴3")


async def test_one_refusal_alone_closes_nothing(bot, telegram, group, friends):
    telegram.fail_next(UNHEARD_OF, chat=group)
    await ask(friends[0], "/play", to=group, button="Join")


@pytest.mark.parametrize("error", [errors.MEDIA_EMPTY, errors.MEDIA_NOT_EDITABLE])
async def test_a_refused_picture_gives_way_to_text(
    idle_bot, telegram, table, group, friends, error
):
    telegram.fail_next(error, "editMessageMedia", times=100)
    await play(friends[0], "🔴1")
    assert not (await table_showing(group, "🔴1")).photo
    await group.until(lambda: table.deleted)
    assert not (await stored_table(idle_bot)).is_group_lost


async def test_an_answer_whose_picture_is_refused_comes_as_text(bot, telegram, friends):
    telegram.fail_next(errors.MEDIA_EMPTY, "sendPhoto", times=100)
    assert not (await ask(friends[0], "/stats", "XP")).photo


async def test_a_refused_edit_gives_way_to_a_new_message(telegram, table, friends):
    ana, _, eva, _ = friends
    old = hand_message(eva)
    telegram.fail_next(UNHEARD_OF, "editMessageText", chat=eva.chat, times=100)
    await play(ana, "🔴1")
    await eva.chat.wait_for("On the table: 🔴1", after=old)
    await eva.chat.until(lambda: old.deleted)


async def test_a_computer_plays_a_hand_that_cannot_be_delivered(idle_bot, table, friends):
    ana, rui, eva, _ = friends
    rui.chat.refusal = UNHEARD_OF
    await play(ana, "🔴1")
    await once_stored(idle_bot, lambda one: one.is_away(rui.id))
    await turn_of(eva)
