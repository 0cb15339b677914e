"""One person with several seats: no seat ends another, and /leave asks once which is meant."""

import pytest

from tests.support.inviting import invite
from tests.support.players import ask, deal, make_move, open_lobby, said, set_options
from tests.support.tables import open_tables, record_of, sit_down
from tests.support.watching import MID_ROUND
from tgbot.chat.confirmations import CONFIRM_SECONDS

WHICH = said("ask-leave-which")
SOLO = said("button-leave-one", name=said("table-solo"))
SLOW = said("button-leave-one", name="🐢 Table 1 · Card night")


@pytest.fixture
async def ana(idle_bot, friends):
    """She is in the middle of a private match."""
    ana = friends[0]
    await sit_down(idle_bot, ana.chat, MID_ROUND, [ana, None, None, None])
    return ana


async def kinds_of(bot, person):
    return sorted(table.kind for table in await open_tables(bot) if person.id in table.seated)


async def test_an_invitation_and_a_change_of_pace_leave_a_private_match_alone(
    ana, idle_bot, group, friends
):
    await set_options(ana, group, pace="slow")
    await open_lobby(group, friends[1], ana)
    await set_options(ana, group, pace="normal")
    await ask(ana, "/leave", f"Table 1\n{said('stood-up')}", to=group)
    await invite(ana)
    assert await kinds_of(idle_bot, ana) == ["invited", "solo"]


async def test_leave_asks_once_and_gives_up_only_the_seat_that_is_named(
    ana, idle_bot, group, friends
):
    await set_options(ana, group, pace="slow")
    await deal(group, friends[1], ana)
    question = await ask(ana, "/leave", WHICH)
    assert question.labels == [SOLO, SLOW, "Cancel"]
    assert f"Card night: Rui, Ana\n{said('leaving-is-a-loss')}" in question.text
    slow = question.button(SLOW)

    await ana.tap(question, SOLO)
    assert not (await ana.chat.wait_for(said("stood-up"))).buttons
    assert (await ana.tap(question, slow)).text == said("stood-up")
    assert await kinds_of(idle_bot, ana) == ["group"]
    assert await record_of(idle_bot, ana) == (0, 0)


async def test_a_quick_wait_is_one_of_the_choices_and_cancel_is_final(ana, idle_bot):
    await ask(ana, "/quick", said("quick-looking"))
    assert (await ask(ana, "/end", said("which-table"))).labels == [said("table-solo")]
    question = await ask(ana, "/leave", WHICH)
    solo = question.button(SOLO)
    await ana.tap(question, "Cancel")
    assert (await ana.tap(question, solo)).text == said("cancelled")

    question = await ask(ana, "/leave", WHICH)
    assert (await ana.tap(question, said("button-leave-wait"))).text == said("quick-cancelled")
    assert await kinds_of(idle_bot, ana) == ["solo"]


async def test_a_seat_that_has_come_to_cost_a_loss_is_asked_about_again(ana, idle_bot):
    await ask(ana, "/quick", said("quick-looking"))
    question = await ask(ana, "/leave", WHICH)
    await make_move(ana, "Draw")
    assert (await ana.tap(question, SOLO)).text == said("leaving-costs-more")
    assert await ana.chat.wait_for(said("ask-leave", name="Ana")) is question
    assert await kinds_of(idle_bot, ana) == ["solo"]


async def test_another_group_is_not_told_where_they_play(ana, telegram, group):
    await open_lobby(group, ana)
    work = telegram.group("Work", [ana])
    await ask(ana, "/leave", said("leave-in-private"), to=work)
    assert "Card night" in (await ana.chat.wait_for(WHICH)).text
    assert not work.find("Card night")


async def test_a_guest_at_a_slow_table_can_host_another(bot, friends):
    ana, rui = friends[:2]
    for person in (ana, rui):
        await set_options(person, person.chat, pace="slow")
    assert await invite(ana, rui) != await invite(rui)
    assert await kinds_of(bot, rui) == ["invited", "invited"]


async def test_an_old_question_gives_up_nothing(ana, idle_bot):
    await ask(ana, "/invite", button="Start")
    question = await ask(ana, "/leave", WHICH)
    await idle_bot.restart(down_for=CONFIRM_SECONDS + 1)
    await ana.tap(question, SOLO)
    assert await ana.chat.wait_for(said("stale-tap")) is question
    assert await kinds_of(idle_bot, ana) == ["invited", "solo"]


async def test_in_a_group_it_means_the_sign_up_there_and_not_the_private_match(
    ana, idle_bot, group
):
    sign_up = await ask(ana, "/tournament", "Ana", to=group, button="Join")
    await ana.tap(await ask(ana, "/leave", WHICH, to=group), "Tournament")
    await group.wait_for(said("tournament-withdrawn"))
    assert (await ana.tap(sign_up, "Join")).text == said("tournament-joined")
    assert await kinds_of(idle_bot, ana) == ["solo"]


async def test_a_seat_in_another_topic_is_not_given_up_unasked(bot, telegram, friends):
    ana, forum = friends[0], telegram.group("Club", friends, kind="forum")
    await open_lobby(forum.topic("Cards"), ana)
    await ask(ana, "/leave", said("ask-stand-elsewhere", name="Ana"), to=forum.topic("Talk"))
    assert await kinds_of(bot, ana) == ["group"]


async def test_a_lobby_seat_is_given_up_only_for_one_that_can_be_had(bot, telegram, group, friends):
    ana, rui = friends[:2]
    await deal(group, ana)
    await set_options(ana, group, pace="slow")
    offer = await ask(rui, "/play", said("latecomer-offer", name="Rui"), to=group)
    await open_lobby(telegram.group("Work", [rui]), rui)
    assert (await rui.tap(offer, "Table 1")).text == said("seated-elsewhere")
    assert await kinds_of(bot, rui) == ["group", "group"]


async def test_a_wait_ends_as_soon_as_a_slow_seat_becomes_a_live_one(bot, group, friends):
    ana = friends[0]
    await set_options(ana, group, pace="slow")
    await open_lobby(group, ana)
    await ask(ana, "/quick", said("quick-looking"))
    await set_options(ana, group, pace="fast")
    await ana.chat.wait_for(said("quick-seated-elsewhere"))
