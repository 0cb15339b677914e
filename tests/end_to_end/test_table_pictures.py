"""Each picture of the table is uploaded once, and none is needed to play."""

from dataclasses import replace

from core.cards import Colour, card
from tests.support.players import ask, turn_of
from tests.support.tables import resume, sit_down, table_at
from tests.support.watching import MID_ROUND, play, table_showing
from tgbot.pictures.table import draw_table


async def test_two_tables_with_the_same_top_card_share_one_upload(
    idle_bot, telegram, group, friends
):
    other = telegram.group("Other", friends)
    await idle_bot.store(table_at(other, MID_ROUND, [friends[1], None, None, None]), friends[1])
    await sit_down(idle_bot, group, MID_ROUND, [friends[0], None, None, None])
    here, there = await table_showing(group, "🔴7"), await table_showing(other, "🔴7")
    assert here.photo
    assert here.file is there.file
    assert telegram.files.uploads == 1


async def test_an_upload_is_remembered_after_a_restart(idle_bot, telegram, table, group, friends):
    await idle_bot.restart()
    again = await ask(friends[0], "/table", "On the table:", to=group)
    assert again.photo
    assert telegram.files.uploads == 1


async def test_a_picture_that_telegram_has_forgotten_is_uploaded_again_once(
    telegram, table, group, friends
):
    telegram.files.forget()
    for _ in range(2):
        assert (await ask(friends[0], "/table", "On the table:", to=group)).photo
    assert telegram.files.uploads == 2


async def test_where_photos_are_barred_the_table_is_text(idle_bot, group, friends):
    group.photos_allowed = False
    await sit_down(idle_bot, group, MID_ROUND, friends)
    await play(friends[0], "🔴1")
    assert (await table_showing(group, "🔴1")).photo is None
    assert (await ask(friends[0], "/stats", "XP", to=group)).photo is None


async def test_barring_photos_in_mid_round_replaces_the_table_with_text(table, group, friends):
    group.photos_allowed = False
    await play(friends[0], "🔴1")
    assert (await table_showing(group, "🔴1")).photo is None
    await group.until(lambda: table.deleted)


async def test_a_bought_theme_shows_above_the_hand_in_a_private_match(idle_bot, friends):
    ana, seats = friends[0], [friends[0], None, None, None]
    table = replace(table_at(ana.chat, MID_ROUND, seats), theme="midnight")
    await resume(idle_bot, table, seats, think_seconds=60)
    hand = await turn_of(ana)
    picture, _ = ana.chat.from_bot
    assert picture.id < hand.id
    await ana.tap(hand, "🔴1")
    await ana.chat.until(lambda: picture.edits)
    assert picture.photo == draw_table(card("R1"), Colour.RED, 1, "midnight")
