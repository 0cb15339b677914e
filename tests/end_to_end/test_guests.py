"""Someone from outside a group, at its table."""

import pytest

from core.rules import ONE_ROUND
from tests.support.inviting import follow, link_in, lobby_of
from tests.support.players import ask, open_lobby, play_together, said, set_option, set_options
from tests.support.tables import record_of, stored_table
from tgbot.chat import buttons
from tgbot.chat.buttons import InviteGuest


@pytest.fixture
def guest(telegram):
    return telegram.person("Zé")


@pytest.fixture
async def lobby(bot, group, friends):
    """Rui sits in it, and the group takes guests."""
    await set_options(friends[0], group, guests=True, target=ONE_ROUND)
    return await open_lobby(group, friends[1])


@pytest.fixture
async def link(lobby, friends):
    await friends[1].tap(lobby, "Invite a guest")
    return link_in(await friends[1].chat.wait_for(button="Share the link"))


async def test_until_its_admins_allow_guests_a_group_is_offered_a_table_of_ones_own(
    bot, group, friends
):
    ana, rui, *_ = friends
    lobby = await open_lobby(group, ana)
    assert "Invite a guest" not in lobby.labels
    tap = ana.send_data(lobby, InviteGuest((await stored_table(bot)).id).data)
    assert (await tap).text == said("guests-off")
    settings = await ask(rui, "/settings", to=group)
    assert await set_option(rui, settings, "guests", True) == said("admins-only")

    refusal = await ask(rui, "/invite", said("guests-off"), to=group)
    await follow(rui, refusal.button("Invite friends").url, "Rui · host")


async def test_only_a_seated_member_gets_the_link_and_in_private(lobby, link, group, friends):
    _, rui, eva, _ = friends
    assert (await eva.tap(lobby, "Invite a guest")).text == said("join-first")
    await ask(eva, "/invite", said("guests-need-lobby"), to=group)
    await ask(rui, "/invite", said("guest-link-sent"), to=group)
    assert link not in group.transcript()


async def test_a_guest_plays_a_match_and_its_rematch(bot, lobby, link, group, friends, guest):
    rui = friends[1]
    theirs = await follow(guest, link, said("invite-hint-visitor"))
    await group.wait_for("Zé · guest")
    start = guest.send_data(theirs, buttons.Start((await stored_table(bot)).id).data)
    assert (await start).text == said("members-only")
    await rui.tap(lobby, "Start")
    members, guests = await play_together(rui, guest)
    assert (await record_of(bot, guest))[0] == 1

    assert (await guest.tap(guests, "Rematch")).text == said("guests-wait")
    await rui.tap(members, "Rematch")
    await guest.tap(await guest.chat.wait_for(button="Join"), "Join")
    await lobby_of(guest, said("invite-hint-visitor"))
    assert (await stored_table(bot)).seated == (rui.id, guest.id)


async def test_a_vote_reaches_a_guest_from_the_group_and_the_group_from_a_guest(
    lobby, link, group, friends, guest
):
    _, rui, eva, _ = friends
    await follow(guest, link, "Rui")
    await eva.tap(lobby, "Join")
    await rui.tap(lobby, "Start")
    rui.say("/end", to=group)
    await guest.chat.wait_for(button=said("button-agree"))
    guest.say("/kick Eva")
    remove = said("button-kick", name="Eva")
    await rui.tap(await group.wait_for(button=remove), remove)
    await eva.chat.wait_for(said("you-were-excused"))


async def test_a_link_does_not_get_round_a_ban_or_the_admins(link, group, friends, guest):
    ana, _, eva, _ = friends
    group.remove(eva)
    await follow(eva, link, said("link-banned"))
    await set_options(ana, group, guests=False)
    await follow(guest, link, said("link-guests-off"), button="Invite friends")
