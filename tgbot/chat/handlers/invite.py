"""/invite, its link, and the buttons that only a host has."""

from tgbot.chat.address import Address
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.lobby import arrange, asks_for_individual
from tgbot.chat.handlers.requests import Answer, Request, Tap, Text
from tgbot.chat.live.displays import Displays
from tgbot.chat.live.questions import About, Asked
from tgbot.chat.screens import invitation
from tgbot.chat.screens.invite_buttons import (
    OWN_TABLE,
    InviteFriends,
    InviteGuest,
    KickWhom,
    Partner,
)
from tgbot.chat.screens.screen import Screen
from tgbot.features.invitations import Invitations, NoSeat, link_to
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.commands.arranging import ChoosePartner
from tgbot.tables.commands.inviting import AskForLink
from tgbot.tables.declined import Declined
from tgbot.tables.preferences import Preferences


async def invite(
    text: Text,
    invitations: Invitations,
    preferences: Preferences,
    tables: Tables,
    screens: Displays,
) -> None:
    individual = asks_for_individual(text, "invite-usage")
    if text.group is None:
        await _host(text, invitations, screens, individual=individual)
    elif not (await preferences.options(text.group.id)).allows_guests:
        text.reply(invitation.no_guests(text.say, text.say("guests-off"), text.bot_name))
    elif lobbies := [
        one
        for one in tables.in_group(text.group.id)
        if one.state.is_lobby and text.person.id in one.state.seated
    ]:
        await _send_link(text, lobbies[0], screens.delivery)
        text.reply(Screen(text.say("guest-link-sent")))
    else:
        text.reply(invitation.no_guests(text.say, text.say("guests-need-lobby"), text.bot_name))


@on_tap
async def invite_friends(
    tap: Tap[InviteFriends], invitations: Invitations, screens: Displays
) -> None:
    tap.require_private()
    await _host(tap, invitations, screens)


@on_tap
async def invite_guest(tap: Tap[InviteGuest], table: TableHandle, delivery: Delivery) -> Answer:
    await _send_link(tap, table, delivery)
    return tap.toast("guest-link-sent")


@on_tap
async def choose_partner(tap: Tap[Partner], table: TableHandle, screens: Displays) -> None:
    await arrange(tap, table, screens, ChoosePartner(tap.person.id, tap.button.person or None))


@on_tap
async def ask_whom_to_remove(tap: Tap[KickWhom], table: TableHandle, screens: Displays) -> None:
    if tap.group or tap.person.id != table.state.host:
        raise Declined("host-only" if table.state.is_lobby else "already-started")
    if len(table.state.seated) == 1:
        raise Declined("kick-nobody")
    screens.ask(table, tap.address, Asked(About.WHOM_TO_KICK, tap.say.language, tap.person.id))


async def follow_link(text: Text, ticket: str, invitations: Invitations, screens: Displays) -> None:
    if ticket == OWN_TABLE:
        await _host(text, invitations, screens)
        return
    try:
        table = await invitations.follow(ticket, text.person.id)
    except NoSeat as why:
        text.reply(invitation.no_seat(text.say, text.say(why.key)))
        return
    if not screens.send_own_again(table, text.person.id):
        raise Declined("refused-already-seated")


async def _host(
    request: Request, invitations: Invitations, screens: Displays, *, individual: bool = False
) -> None:
    screens.send_lobby_again(
        await invitations.open(request, individual=individual), request.person.id
    )


async def _send_link(request: Request, table: TableHandle, delivery: Delivery) -> None:
    """A group's, in private, since it is for them to say who comes."""
    person = request.person
    link = link_to((await table.submit(AskForLink(person.id))).after, request.bot_name)
    assert link is not None
    delivery.send(Address(person.id), invitation.guest_link(person.say, link))
