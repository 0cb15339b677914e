"""Who may do what, and input that is no move."""

import pytest

from tests.support.players import ask, hand_message, open_lobby, said, turn_of
from tests.support.tables import stored_table
from tests.support.watching import all_retired, play
from tgbot.chat.buttons import PlayNow, Rules
from tgbot.chat.updates.routes import BUTTONS

ODD_FIELDS = ("", "x", "0", "-1", "9" * 25, "１", "\0", "R1")


def admin_who_watches(telegram, group):
    admin = telegram.person("Nuno")
    group.set_status(admin, "administrator")
    return admin


async def test_an_anonymous_admin_is_obeyed(idle_bot, telegram, table, group):
    admin_who_watches(telegram, group).say("/end", to=group, anonymously=True)
    await group.wait_for(said("closed-ended"))
    await all_retired(idle_bot)


async def test_an_admin_who_is_playing_cannot_dodge_a_loss_by_posting_anonymously(
    idle_bot, telegram, table, group, friends
):
    ana, agree = friends[0], said("button-agree")
    question = await ask(ana, "/end", said("ask-end-who"), to=group, anonymously=True)
    await ana.tap(question, agree)
    await group.wait_for(said("ask-end", names="Eva, Rui, Tiago"))
    assert (await stored_table(idle_bot)).end_votes == {ana.id}

    await admin_who_watches(telegram, group).tap(question, agree)
    await group.wait_for(said("closed-ended"))


async def test_a_channel_is_not_an_admin(idle_bot, table, group, friends):
    await ask(friends[0], "/end", said("end-not-allowed"), to=group, as_channel=True)
    assert (await stored_table(idle_bot)).ending is None


@pytest.mark.parametrize("disguise", ["anonymously", "as_channel"])
async def test_a_channel_or_an_anonymous_admin_gets_no_seat(bot, group, friends, disguise):
    await ask(friends[0], "/play", to=group, **{disguise: True})
    assert (await stored_table(bot)).seated == ()


async def test_a_forwarded_join_link_seats_no_outsider(bot, telegram, group, friends):
    member, outsider = telegram.person("Nuno"), telegram.person("Olga")
    member.join(group)
    lobby = await open_lobby(group, friends[0])
    outsider.follow((await member.tap(lobby, "Join")).url)
    await outsider.chat.wait_for(said("not-a-member"))
    assert (await stored_table(bot)).seated == (friends[0].id,)


async def test_anothers_button_is_answered_and_changes_nothing(idle_bot, telegram, table, friends):
    ana, rui, *_ = friends
    before, data = await stored_table(idle_bot), (await turn_of(ana)).button("🔴1").data
    assert (await rui.send_data(hand_message(rui), data)).text
    assert (await telegram.person("Olga").send_data(table, data)).text
    assert await stored_table(idle_bot) == before


@pytest.mark.usefixtures("timers_may_ring")
async def test_made_up_data_is_answered_and_changes_nothing(idle_bot, table, friends):
    rui, before = friends[1], await stored_table(idle_bot)
    made_up = ["", "?", ":", "é" * 32]
    for kind in sorted(one.code for one in BUTTONS.keys() - {PlayNow, Rules}):
        made_up += [f"{kind}:{before.id}:{field}:{field}" for field in ODD_FIELDS]
        made_up += [f"{kind}:{field}" for field in ODD_FIELDS]
    for data in made_up:
        assert (await rui.send_data(table, data)).text, data
    assert await stored_table(idle_bot) == before


async def test_an_edited_command_is_not_a_new_one(bot, group, friends):
    ana = friends[0]
    ana.edit(ana.say("hello", to=group), "/play")
    await ask(ana, "/help", to=group)
    assert await bot.stored_tables() == []


async def test_a_button_of_a_table_long_closed_does_nothing_to_the_next(
    idle_bot, telegram, table, group, friends
):
    ana = friends[0]
    hand = await turn_of(ana)
    old_button = hand.button("🔴1")
    admin_who_watches(telegram, group).say("/end", to=group)
    await all_retired(idle_bot)
    await open_lobby(group, ana)
    ana.chat.delete(hand)
    assert (await ana.tap(hand, old_button)).text == said("table-closed")


async def test_a_tap_that_is_delivered_twice_counts_once(idle_bot, telegram, table, friends):
    ana, rui, *_ = friends
    tap = ana.tap(await turn_of(ana), "🔴1")
    await tap
    telegram.redeliver(tap)
    await play(rui, "🔴3")
    assert len((await stored_table(idle_bot)).match.record.moves) == 2
    assert telegram.calls["answerCallbackQuery"] == 2
