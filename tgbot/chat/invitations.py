"""/invite, its link, and the buttons that only a host has."""

from tgbot.chat.buttons import (
    OWN_TABLE,
    InviteFriends,
    InviteGuest,
    KickWhom,
    Partner,
    invite_button,
)
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.requests import Answer, Request, Tap, Text
from tgbot.chat.screen import Screen, paragraphs
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens import private_lobby
from tgbot.chat.table.screens.private_lobby import share_button
from tgbot.chat.table.screens.questions import About, Asked
from tgbot.chat.table.seating import arrange, asks_for_individual
from tgbot.features.invitations import Invitations, NoSeat, link_to
from tgbot.locales import Say
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.commands.arranging import AskForLink, ChoosePartner
from tgbot.tables.declined import Declined
from tgbot.tables.preferences import Preferences


def guest_link(say: Say, link: str) -> Screen:
    return Screen(paragraphs(say("guest-link"), link), ((share_button(say, link),),))


def no_guests(say: Say, why: str, bot: str) -> Screen:
    """In a group, where /invite has found no lobby to bring anyone to."""
    return Screen(paragraphs(why, say("guests-instead")), ((invite_button(say, bot),),))


async def invite(
    text: Text,
    invitations: Invitations,
    preferences: Preferences,
    tables: Tables,
    displays: Displays,
) -> None:
    individual, say = asks_for_individual(text, "invite-usage"), text.own_say
    if text.group is None:
        await _host(text, invitations, displays, individual=individual)
    elif not (await preferences.options(text.group.id)).allows_guests:
        text.reply(no_guests(say, say("guests-off"), text.bot_name))
    elif lobby := _own_lobby(text, tables):
        await _send_link(text, lobby, displays.delivery)
        text.reply(Screen(say("guest-link-sent")))
    else:
        text.reply(no_guests(say, say("guests-need-lobby"), text.bot_name))


async def invite_friends(
    tap: Tap[InviteFriends], invitations: Invitations, displays: Displays
) -> None:
    tap.require_private()
    await _host(tap, invitations, displays)


async def invite_guest(tap: Tap[InviteGuest], table: TableHandle, delivery: Delivery) -> Answer:
    await _send_link(tap, table, delivery)
    return tap.toast("guest-link-sent")


async def choose_partner(tap: Tap[Partner], table: TableHandle, displays: Displays) -> None:
    await arrange(tap, table, displays, ChoosePartner(tap.person.id, tap.button.person or None))


async def ask_whom_to_remove(tap: Tap[KickWhom], table: TableHandle, displays: Displays) -> None:
    if tap.group or tap.person.id != table.state.host:
        raise Declined("host-only" if table.state.is_lobby else "already-started")
    if len(table.state.seated) == 1:
        raise Declined("kick-nobody")
    displays.ask(table, tap.address, Asked(About.WHOM_TO_KICK, tap.say.language, tap.person.id))


async def follow_link(
    text: Text, ticket: str, invitations: Invitations, displays: Displays
) -> None:
    if ticket == OWN_TABLE:
        await _host(text, invitations, displays)
        return
    try:
        table = await invitations.follow(ticket, text.person.id)
    except NoSeat as why:
        text.reply(private_lobby.no_seat(text.say, text.say(why.key)))
        return
    if not displays.send_own_again(table, text.person.id):
        raise Declined("refused-already-seated")


async def _host(
    request: Request, invitations: Invitations, displays: Displays, *, individual: bool = False
) -> None:
    table = await invitations.open(request, individual=individual)
    displays.send_lobby_again(table, request.person.id)


async def _send_link(request: Request, table: TableHandle, delivery: Delivery) -> None:
    """Send the link to a group's lobby in private, so that the asker chooses who gets it."""
    person = request.person
    link = link_to((await table.submit(AskForLink(person.id))).after, request.bot_name)
    assert link is not None
    delivery.send(Address(person.id), guest_link(person.say, link))


def _own_lobby(text: Text, tables: Tables) -> TableHandle | None:
    lobbies = (table for table in tables.in_group(text.chat.id) if table.state.is_lobby)
    return next((one for one in lobbies if text.person.id in one.state.seated), None)
