"""What every command and tap goes through: the throttle, its turn, who it is from, the answer."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple

from prometheus_client import Histogram
from telegram import CallbackQuery, Chat, Update, User
from telegram.error import TelegramError

from tgbot.chat.buttons import AtTable, InTournament, Invite, Press, Ultima
from tgbot.chat.delivery.faults import insist
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.double_taps import DoubleTaps, Touch
from tgbot.chat.profile import MenuEntry
from tgbot.chat.requests import Answer, Bound, Services, Tap, Text, address_of, button_data
from tgbot.chat.screen import Screen
from tgbot.chat.table.screens.scene import table_language
from tgbot.chat.updates.arrivals import Arrivals
from tgbot.chat.updates.limits import UpdateOrder
from tgbot.features.groups import Groups
from tgbot.features.seating import Seating, Unreachable
from tgbot.locales import Say
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.capacity import Full
from tgbot.tables.declined import Declined, explained
from tgbot.tables.people import Person
from tgbot.tables.preferences import Preferences
from tgbot.tables.runtime import Runtime
from tgbot.tables.throttle import Throttle

log = logging.getLogger(__name__)

# Whoever sent a command longer ago than this is no longer waiting for it.
FRESH_SECONDS = 600
# A flooder's taps are answered too, but only so many at once, and from so long a queue.
REFUSALS_AT_ONCE = 8
MAX_REFUSALS_WAITING = 500
# Whoever writes as a group also draws on this one share, since all may be the same person.
ALL_ANONYMOUS = 0


class TapRoute(NamedTuple):
    button: type[Press]
    handle: Bound


@dataclass(eq=False)
class Dispatcher:
    _services: Services
    _order: UpdateOrder
    _throttle: Throttle
    _double_taps: DoubleTaps
    _arrivals: Arrivals
    _tables: Tables
    _seating: Seating
    _groups: Groups
    _preferences: Preferences
    _tap_latency: Histogram
    _runtime: Runtime

    def __post_init__(self) -> None:
        self._refusing = asyncio.Semaphore(REFUSALS_AT_ONCE)
        self._refusals_waiting = 0

    async def text(self, update: Update, handle: Bound, entry: MenuEntry | None) -> None:
        message, times = update.message, (self._runtime.calendar(), time.monotonic())
        assert message is not None
        chat, address = message.chat, address_of(message, self._tables)
        user = None if message.sender_chat else message.from_user
        sender_id = user.id if user else address.chat_id
        say = self._services.people.say_to(sender_id, user.language_code if user else None)
        if not self._admits(update, sender_id):
            if self._throttle.should_warn(sender_id):
                self._services.delivery.send(address, Screen(say("slow-down")))
            return
        typed = message.text or ""
        invited_to = Invite.JOIN.subject_in(typed) or Invite.GUEST.subject_in(typed)
        changes_a_table = bool(invited_to or (entry and entry.changes_a_table))
        try:
            async with self._tables.awake(address.chat_id, sender_id, invited_to):
                await self._notice_shape(chat)
                # A table under a channel's post may have woken, which changes the address.
                address = address_of(message, self._tables)
                table = self._table_meant(address, sender_id, invited_to)
                elsewhere = address.place if changes_a_table else Address(sender_id)
                subject = table.state.id if table and changes_a_table else elsewhere
                at_a_table = bool((table and changes_a_table) or self._tables.seats_of(sender_id))
                async with self._order.turn(subject, at_a_table=at_a_table):
                    person = await self._meet(user, address) if user else None
                    chat_say = await self._language_of(address, person)
                    say = person.say if person else chat_say
                    if entry and entry.needs_a_group and address.is_private:
                        raise Declined("groups-only")
                    if changes_a_table and self._arrivals.age_of(message) > FRESH_SECONDS:
                        raise Declined("stale-command")
                    await handle(
                        Text(chat, address, person, chat_say, *times, self._services, message)
                    )
        except Exception as error:
            refusal = explained(error, TelegramError)
            screen = Screen(say(refusal.key, **refusal.arguments))
            need = Need.REFUSAL if isinstance(refusal, Full) else Need.REPLY
            self._services.delivery.send(address, screen, (address, screen), need)

    async def tap(self, update: Update, routes: Mapping[str, TapRoute]) -> None:
        query, times = update.callback_query, (self._runtime.calendar(), time.monotonic())
        assert query is not None
        user, message, data = query.from_user, query.message, query.data or ""
        say = self._services.people.say_to(user.id, user.language_code)
        if not self._admits(update, user.id):
            await self._refuse(query, Answer(say.plain("slow-down")))
            return
        touch = Touch(message.message_id if message else 0, data, button_data(message))
        with self._tap_latency.time():
            try:
                route = routes.get(data.partition(":")[0])
                if not (message and route and (press := route.button.read(data))):
                    raise Declined("stale-tap")
                chat = message.chat
                # Última is a race. Taps in a backlog arrive together, however they were made.
                is_exempt = isinstance(press, Ultima) or update.update_id in self._arrivals.backlog
                first = (
                    None if is_exempt else self._double_taps.first_half_of(chat.id, user.id, touch)
                )
                async with self._turn_of_tap(user.id, chat.id, press) as table:
                    await self._notice_shape(chat)
                    address = address_of(message, self._tables)
                    person = await self._meet(user, address)
                    say, chat_say = person.say, await self._language_of(address, person)
                    if first:
                        # A new toast would hide the one that the first tap got.
                        answer: Answer | None = Answer(first.toast or say.plain("double-tap"))
                    else:
                        if table and person.is_reachable:
                            await self._seating.come_back(person.id, table)
                        tap = Tap(
                            chat, address, person, chat_say, *times, self._services, query, press
                        )
                        answer = await route.handle(tap)
            except Unreachable as seat:
                answer = Answer(url=Invite.JOIN.link(query.get_bot().username, seat.table.state.id))
            except Exception as error:
                refusal = explained(error, TelegramError)
                answer = Answer(say.plain(refusal.key, **refusal.arguments))
            touch.toast = answer.text if answer else None
            await _answer(query, answer or Answer())

    @asynccontextmanager
    async def _turn_of_tap(
        self, sender: int, chat_id: int, press: Press
    ) -> AsyncIterator[TableHandle | None]:
        """Wait for earlier taps at the same table or tournament, or else from the same sender.

        Yields the table that the button names, if it is there.
        """
        table_id = press.table if isinstance(press, AtTable) else None
        async with self._tables.awake(sender, chat_id, table_id):
            table = self._tables.by_id(table_id) if table_id else None
            elsewhere = press.tournament if isinstance(press, InTournament) else Address(sender)
            subject = table.state.id if table else elsewhere
            async with self._order.turn(subject, at_a_table=table is not None):
                yield table

    async def _notice_shape(self, chat: Chat) -> None:
        """Telegram does not tell us when a forum's topics are switched off."""
        if chat.type == Chat.SUPERGROUP and not chat.is_forum:
            await self._groups.without_topics(chat.id)

    async def _meet(self, user: User, address: Address) -> Person:
        # Earlier news of this person or chat, such as a block, is applied first.
        await self._runtime.background.wait_for(user.id, address.chat_id)
        if not address.is_private:
            self._services.members.seen[address.chat_id, user.id] = True
        return await self._services.people.meet(
            user.id, user.first_name, user.language_code, in_private=address.is_private
        )

    async def _language_of(self, address: Address, person: Person | None) -> Say:
        if tables := self._tables.at(address.group):
            return table_language(tables[0].state)
        chosen = address.group and (await self._preferences.options(address.chat_id)).language
        if chosen:
            return Say(chosen)
        return person.say if person else Say(None)

    def _admits(self, update: Update, sender: int) -> bool:
        """A backlog is not throttled: it arrives all at once, however slowly it was sent."""
        shares = (sender,) if sender > 0 else (sender, ALL_ANONYMOUS)
        return update.update_id in self._arrivals.backlog or all(map(self._throttle.admits, shares))

    def _table_meant(
        self, address: Address, sender: int, invited_to: str | None
    ) -> TableHandle | None:
        """A guess at a command's table, good enough to order it among that table's taps."""
        if invited_to:
            return self._tables.by_id(invited_to)
        near = self._tables.at(address.group) or self._tables.tables_of(address.chat_id)
        own = (table for table in near if sender in table.state.attending)
        return next(own, near[0] if len(near) == 1 else None)

    async def _refuse(self, query: CallbackQuery, answer: Answer) -> None:
        if self._refusals_waiting >= MAX_REFUSALS_WAITING:
            return
        self._refusals_waiting += 1
        try:
            async with self._refusing:
                await _answer(query, answer)
        finally:
            self._refusals_waiting -= 1


async def _answer(query: CallbackQuery, answer: Answer) -> None:
    try:
        await insist(lambda: query.answer(answer.text, url=answer.url))
    except TelegramError as error:
        # Most likely the tap is too old to answer. What it did still stands.
        log.info("A tap could not be answered: %s", error)
