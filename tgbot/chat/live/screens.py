"""The chats as an audience of every table, and all that a handler may ask of their screens."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from pydantic import ValidationError

from storage import people
from storage.database import Database
from storage.in_play import open_tables
from tgbot.chat.address import Address
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.notices import Rewrite
from tgbot.chat.delivery.outbox import Outbox
from tgbot.chat.delivery.sender import Sender, Sent
from tgbot.chat.live.display import Display
from tgbot.chat.live.hand import Hand
from tgbot.chat.live.memory import Messages
from tgbot.chat.live.questions import About, Asked
from tgbot.chat.screens.app_links import AppLinks
from tgbot.chat.screens.screen import Screen
from tgbot.locales import Say
from tgbot.tables.attention import Attention
from tgbot.tables.audience import TableChanged, TableHandle, TableIdle
from tgbot.tables.commands.upkeep import MoveTo
from tgbot.tables.people import Person
from tgbot.tables.registry import Registry
from tgbot.tables.retries import RetryQueue
from tgbot.tables.runtime import Timing
from tgbot.tables.view import TableView

log = logging.getLogger(__name__)


class LiveScreens:
    def __init__(
        self,
        registry: Registry,
        outbox: Outbox,
        sender: Sender,
        database: Database,
        retries: RetryQueue,
        timing: Timing,
        bot_name: str,
        app_links: AppLinks,
        attention: Attention,
    ) -> None:
        self._tables = registry
        self._database = database
        self._outbox = outbox
        self._sender = sender
        self._retries = retries
        self._new_display: Callable[[TableHandle, TableView], Display] = lambda table, shown: (
            Display(
                table,
                shown,
                outbox,
                sender,
                database,
                timing,
                bot_name,
                app_links,
                attention,
                self.message_appeared,
                partial(self._let_go, table),
            )
        )
        self._displays: dict[TableHandle, Display] = {}
        # The messages of the tables that have no display yet: after a restart, or while they sleep.
        self._recalled: dict[str, str] = {}

    async def recall(self) -> None:
        """Before the tables are restored: find the messages of an earlier run."""
        async with self._database.read() as connection:
            self._recalled = await open_tables.load_messages(connection)

    async def saved(self) -> None:
        await asyncio.gather(*(display.memory.saved() for display in self._displays.values()))

    def follow(self, change: TableChanged) -> None:
        table = change.table
        if change.after.awaits_rewards:
            return  # They come in a moment, and the result is then sent once, with them.
        display = self._displays.get(table) or self._display(table, change.before)
        display.show(change.after)

    def let_sleep(self, idle: TableIdle) -> None:
        table = idle.table
        if (display := self._displays.get(table)) and display.is_settled:
            self._recalled[table.state.id] = display.messages().model_dump_json()
            del self._displays[table]
            table.release(self)

    def has_hand(self, person: int) -> bool:
        return bool(self._hands_of(person))

    def send_hand_again(self, person: int, table: TableHandle | None = None) -> bool:
        """That table's, or else each of theirs. False if they have none."""
        hands = self._hands_of(person, table)
        for hand in reversed(hands):  # The live one ends up at the bottom.
            hand.send_again()
        return bool(hands)

    def send_lobby_again(self, table: TableHandle, person: int) -> bool:
        """False if it is not shown in their own chat."""
        state = table.state
        is_theirs = state.is_lobby and person in state.guests & state.everyone
        display = self._display_of(table) if is_theirs else None
        if display and (lobby := display.hands.get(person)):
            lobby.send_again()
        return display is not None

    def hurry_hand(self, person: int, table: TableHandle | None = None) -> None:
        for hand in self._hands_of(person, table):
            hand.hurry()

    def shows(self, table: TableHandle, chat_id: int, message_id: int) -> bool:
        """Whether that message is one of the table's."""
        display = self._display_of(table)
        sent = display.sent() if display else ()
        return any((one.chat_id, one.id) == (chat_id, message_id) for one in sent)

    def send_table_again(self, table: TableHandle) -> None:
        """If its group was lost, that finds out whether it still is."""
        if table.state.is_group_lost and table.state.group:
            table.tell_soon(MoveTo(table.state.group, table.state.number))
        elif display := self._display_of(table):
            display.shared.send_again()

    def ask(
        self, table: TableHandle, address: Address, asked: Asked, message: Sent | None = None
    ) -> None:
        """Put a question that is then kept current: in that message, or else in a new one."""
        if display := self._display_of(table):
            display.questions.ask(address, asked, table.state, message)

    def dismiss(self, table: TableHandle, message: Sent) -> bool:
        """Call off the question in that message. False if it is settled, or has become a vote."""
        display = self._display_of(table)
        question = display.questions.shown_in(message) if display else None
        if not (question and question.is_open) or question.asked.about is About.KICK:
            return False
        question.show(Screen(Say(question.asked.language)("cancelled")))
        return True

    def tapped(self, table: TableHandle, message: Sent) -> None:
        """On one of its screens, which may be a copy that we had lost track of."""
        if display := self._display_of(table):
            (display.hands.get(message.chat_id) or display.shared).tapped(message)

    async def person_returned(self, person: Person) -> None:
        """They can be written to again, so the hands that outlived their tables can be closed."""
        async with self._database.write() as connection:
            dead = await people.take_dead_hands(connection, person.id)
        for message_id in dead:
            sent, screen = Sent(person.id, message_id), Screen(person.say("closed-meanwhile"))
            self._outbox.post(Rewrite(self._sender, Address(person.id), sent, screen), Need.REPLY)

    def person_changed(self, person: int) -> None:
        """Their name, looks or language, or that they can be written to again."""
        for table in self._tables.seats_of(person):
            self.refresh(table)

    def refresh(self, table: TableHandle | None) -> None:
        if display := self._display_of(table):
            display.refresh()

    def message_appeared(self, address: Address, message_id: int) -> None:
        """Something other than a table's own screens, which it may bury."""
        for table in self._tables.at(address.group) or self._tables.seats_of(address.chat_id):
            if display := self._displays.get(table):
                display.message_appeared(address, message_id)

    def _display_of(self, table: TableHandle | None) -> Display | None:
        if table is None or table in self._displays:
            return self._displays.get(table) if table else None
        has_woken = table.state.version and table.state.is_slow and not table.state.ending
        return self._display(table, table.state) if has_woken else None

    def _display(self, table: TableHandle, shown: TableView) -> Display:
        table.hold(self)
        display = self._displays[table] = self._new_display(table, shown)
        display.recall(self._messages_of(shown.id))
        return display

    def _hands_of(self, person: int, only: TableHandle | None = None) -> list[Hand]:
        seats = (table for table in self._tables.seats_of(person) if only in (None, table))
        displays = filter(None, map(self._display_of, seats))
        dealt = (display for display in displays if display.table.has_dealt_in(person))
        return [display.hands[person] for display in dealt if person in display.hands]

    def _messages_of(self, table_id: str) -> Messages:
        try:
            return Messages.model_validate_json(self._recalled.pop(table_id, "{}"))
        except ValidationError:
            log.error("Table %s has lost track of its messages, and sends new ones", table_id)
            return Messages()

    def _let_go(self, table: TableHandle) -> None:
        if display := self._displays.pop(table, None):
            for sent in display.dead_hands():
                self._retries.add(partial(self._remember_dead, sent))
        table.release(self)

    async def _remember_dead(self, hand: Sent) -> None:
        async with self._database.write() as connection:
            await people.add_dead_hand(connection, hand.chat_id, hand.id)
