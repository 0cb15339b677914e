"""Groups in which `getChatMember` is refused."""

import pytest

from tests.support.players import ask, open_lobby, said
from tests.support.tables import finish_match, stored_table


@pytest.fixture
def group(group):
    group.hides_members = True
    return group


@pytest.fixture
def nuno(telegram, group):
    """A member who has never opened the bot."""
    person = telegram.person("Nuno")
    group.members[person] = "member"
    return person


async def test_a_join_link_seats_whoever_tapped_and_no_stranger(
    bot, telegram, group, friends, nuno
):
    ana, olga = friends[0], telegram.person("Olga")
    link = (await nuno.tap(await open_lobby(group, ana), "Join")).url
    olga.follow(link)
    await olga.chat.wait_for(said("members-hidden"))
    nuno.follow(link)
    await nuno.chat.wait_for(said("seated"))
    assert set((await stored_table(bot)).seated) == {ana.id, nuno.id}


async def test_someone_who_was_seen_to_go_gets_no_seat(bot, group, friends, nuno):
    link = (await nuno.tap(await open_lobby(group, friends[0]), "Join")).url
    group.remove(nuno)
    nuno.follow(link)
    await nuno.chat.wait_for(said("members-hidden"))


async def test_notify_leads_to_a_seat_even_across_a_restart(bot, group, friends, nuno):
    answer = await ask(nuno, "/notify", to=group)
    nuno.follow(answer.buttons[0].url)
    await nuno.chat.wait_for(button=said("button-notify-off"))
    await bot.restart()
    await open_lobby(group, friends[0])
    news = await nuno.chat.wait_for(button="Join")
    assert (await nuno.tap(news, "Join")).text == said("seated")


async def test_a_player_can_ask_for_a_rematch_in_private(idle_bot, group, friends):
    await finish_match(idle_bot, group, friends)
    rui = friends[1]
    answer = await rui.tap(rui.chat.find(button="Rematch"), "Rematch")
    assert answer.text == said("rematch-seated")


async def test_an_admin_is_still_told_from_a_member(bot, group, friends):
    ana, rui, *_ = friends
    menu = await ask(ana, "/settings", to=group)
    assert (await rui.tap(menu, "Pace")).text == said("admins-only")
    await ana.tap(menu, "Pace")
    await group.wait_for(said("about-pace-group"))
