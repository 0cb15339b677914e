"""/invite, its link, and the buttons that only a host has."""

from telegram import ChatMember

from storage.matches import FinishedMatch
from tgbot.chat.address import Address
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.lobby import arrange, asks_for_individual
from tgbot.chat.handlers.requests import Answer, Request, Tap, Text
from tgbot.chat.live.displays import Displays
from tgbot.chat.live.questions import About, Asked
from tgbot.chat.screens import invitation
from tgbot.chat.screens.buttons import Rematch
from tgbot.chat.screens.invite_buttons import (
    OWN_TABLE,
    InviteFriends,
    InviteGuest,
    KickWhom,
    Partner,
)
from tgbot.chat.screens.screen import Screen
from tgbot.features.invitations import Invitations, NoSeat, link_to
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.arranging import ChoosePartner
from tgbot.tables.commands.inviting import AskForLink
from tgbot.tables.declined import Declined
from tgbot.tables.preferences import Preferences


class Inviter:
    """Gives people a link to share, and seats those who follow one."""

    def __init__(self, invitations: Invitations, screens: Displays, delivery: Delivery) -> None:
        self._invitations = invitations
        self._screens = screens
        self._delivery = delivery

    async def host(self, request: Request, *, individual: bool = False) -> None:
        table = await self._invitations.open(request.person, individual=individual)
        self._screens.send_lobby_again(table, request.person.id)

    async def send_link(self, request: Request, table: TableHandle) -> None:
        """A group's, in private, since it is for them to say who comes."""
        person = request.person
        change = await table.submit(AskForLink(person.id))
        link = link_to(change.after, request.bot_name)
        assert link is not None
        self._delivery.send(Address(person.id), invitation.guest_link(person.say, link))

    async def follow(self, text: Text, ticket: str) -> None:
        if ticket == OWN_TABLE:
            await self.host(text)
            return
        person, screens = text.person.id, self._screens
        try:
            await _require_welcome(text, await self._invitations.table_behind(ticket))
            table = await self._invitations.follow(ticket, person)
        except NoSeat as why:
            text.reply(invitation.no_seat(text.say, text.say(why.key)))
            return
        if not (screens.send_lobby_again(table, person) or screens.send_hand_again(person, table)):
            raise Declined("refused-already-seated")

    async def rematch(self, tap: Tap[Rematch], last: FinishedMatch) -> Answer | None:
        table = await self._invitations.rematch(last, tap.person)
        is_waiting = self._screens.send_lobby_again(table, tap.person.id)
        return tap.toast("guest-seated") if is_waiting else None


async def invite(
    text: Text, inviter: Inviter, invitations: Invitations, preferences: Preferences
) -> None:
    individual = asks_for_individual(text, "invite-usage")
    if text.group is None:
        await inviter.host(text, individual=individual)
    elif not (await preferences.options(text.group.id)).allows_guests:
        text.reply(invitation.no_guests(text.say, text.say("guests-off"), text.bot_name))
    elif table := invitations.lobby_in(text.group.id, text.person.id):
        await inviter.send_link(text, table)
        text.reply(Screen(text.say("guest-link-sent")))
    else:
        text.reply(invitation.no_guests(text.say, text.say("guests-need-lobby"), text.bot_name))


@on_tap
async def invite_friends(tap: Tap[InviteFriends], inviter: Inviter) -> None:
    if tap.group:
        raise Declined("stale-tap")
    await inviter.host(tap)


@on_tap
async def invite_guest(tap: Tap[InviteGuest], table: TableHandle, inviter: Inviter) -> Answer:
    await inviter.send_link(tap, table)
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


async def _require_welcome(text: Text, table: TableHandle) -> None:
    group = table.state.group
    member = group and await text.member(group.id, text.person.id)
    if member and member.status == ChatMember.BANNED:
        raise NoSeat("link-banned")
