"""Opening a table: /play, its buttons, and Rematch."""

from contextlib import suppress

from telegram.error import TelegramError

from core.options import Options
from storage.matches import FinishedMatch
from tgbot.chat.handlers import lobby
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.greeting import Greeter
from tgbot.chat.handlers.invite import Inviter
from tgbot.chat.handlers.members import Members
from tgbot.chat.handlers.requests import Answer, Request, Tap, Text
from tgbot.chat.handlers.threads import place_for_a_table
from tgbot.chat.handlers.topics import Topics
from tgbot.chat.handlers.watchers import Watchers
from tgbot.chat.live.displays import Displays
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Screen
from tgbot.locales.names import clean_title
from tgbot.tables.audience import TableHandle
from tgbot.tables.declined import Declined
from tgbot.tables.opening import Opening, group_of
from tgbot.tables.registry import Registry
from tgbot.tables.view import Group


class Starter:
    """Opens a table where it was asked for, or else brings back one that will do."""

    def __init__(
        self,
        tables: Registry,
        opening: Opening,
        screens: Displays,
        greeter: Greeter,
        watchers: Watchers,
    ) -> None:
        self._tables = tables
        self._opening = opening
        self._screens = screens
        self._greeter = greeter
        self._watchers = watchers

    async def alone(self, request: Request, *, individual: bool = False) -> None:
        table = self._tables.seat_of(request.person.id)
        if table is None:
            await self._opening.solo(request.person, individual=individual)
            return
        if self._screens.send_lobby_again(table, request.person.id):
            raise Declined("guest-waiting")
        has_hand = self._screens.send_hand_again(request.person.id, table)
        if not table.state.traits.is_alone:
            raise Declined("seated-elsewhere")
        if not has_hand:
            self._screens.send_table_again(table)
        elif individual:
            raise Declined("solo-under-way")

    async def in_group(
        self, request: Request, group: Group, *, individual: bool = False
    ) -> TableHandle | None:
        """The new lobby. It opens for the others even if its opener cannot sit down."""
        group = await place_for_a_table(request, group)
        opener, slow = request.sender, await self._opening.is_slow(group)
        own = opener and self._tables.seat_of(opener.id, slow=slow)
        if own and own in self._tables.at(group):
            self._screens.send_table_again(own)
            if own.state.is_lobby:
                return None
            raise Declined("playing-here")
        if waiting := self._opening.lobby_for(group, request.sender_id):
            self._screens.send_table_again(waiting)
            return None
        with self._opening.room_for(group):
            is_free = opener is not None and self._tables.is_free(opener.id, slow=slow)
            seated = is_free and await self._greeter.reaches(request)
        language, title = (opener or request).say.language, clean_title(request.chat.title or "")
        table = await self._opening.lobby(
            group, title, opener, language, individual=individual, seated=seated
        )
        await self._watchers.tell_of(table.state)
        return table


async def play(text: Text, starter: Starter) -> None:
    individual, opener = lobby.asks_for_individual(text, "play-usage"), text.sender
    if text.group is None:
        await starter.alone(text, individual=individual)
        return
    table = await starter.in_group(text, text.group, individual=individual)
    if table and opener and opener.id not in table.state.everyone:
        why = _seated_elsewhere(table) if opener.is_reachable else "tap-join"
        text.reply(Screen(opener.say(why, name=opener.name(opener.say))))


@on_tap
async def play_now(tap: Tap[buttons.PlayNow], starter: Starter) -> None:
    if tap.group:
        raise Declined("stale-tap")
    await starter.alone(tap)


@on_tap
async def play_here(tap: Tap[buttons.PlayHere], starter: Starter, topics: Topics) -> Answer | None:
    await topics.require(tap, tap.group)
    if tap.group is None:
        await starter.alone(tap)
    elif table := await starter.in_group(tap, tap.group):
        if not tap.person.is_reachable:
            return lobby.start_link(tap, table)
        return tap.toast(
            "seated" if tap.person.id in table.state.everyone else _seated_elsewhere(table)
        )
    return None


@on_tap
async def rematch(
    tap: Tap[buttons.Rematch],
    opening: Opening,
    greeter: Greeter,
    watchers: Watchers,
    members: Members,
    topics: Topics,
    inviter: Inviter,
) -> Answer | None:
    last = await opening.match_to_repeat(tap.button.match, tap.person.id, tap.at)
    if await _was_invited(tap, last, members):
        return await inviter.rematch(tap, last)
    await members.require(tap, group_of(last), was_there=True)
    await topics.require(tap, group_of(last))
    await opening.check_rematch(last, tap.person.id)
    is_reached = await greeter.reaches(tap)
    table = await opening.rematch(
        last, tap.person, await _title(tap, group_of(last)), seated=is_reached
    )
    if not table.state.is_lobby:
        return lobby.dealt(tap)
    await watchers.tell_of(table.state)
    return tap.toast("rematch-seated") if is_reached else lobby.start_link(tap, table)


async def _was_invited(tap: Tap[buttons.Rematch], last: FinishedMatch, members: Members) -> bool:
    if group := group_of(last):
        took_guests = Options.load(last.options or {}).allows_guests
        return took_guests and await members.is_outsider(tap, group)
    return last.traits.has_host


def _seated_elsewhere(table: TableHandle) -> str:
    return "seated-slow-elsewhere" if table.state.is_slow else "seated-elsewhere"


async def _title(tap: Tap[buttons.Rematch], group: Group | None) -> str:
    """A group's title is kept only while it has a table, and this tap may come from private."""
    title = tap.chat.title
    if group and not tap.group:
        with suppress(TelegramError):
            title = (await tap.chat.get_bot().get_chat(group.id)).title
    return clean_title(title or "")
