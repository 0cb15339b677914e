"""The chats as an audience of every table, and all that a handler may ask of their screens."""

from dataclasses import dataclass
from functools import partial

from storage import people
from storage.in_play import open_tables
from tgbot.chat.buttons import AtTable
from tgbot.chat.delivery.delivery import Delivery, MessageAppeared
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.requests import Tap
from tgbot.chat.screen import Screen
from tgbot.chat.table.display import Display
from tgbot.chat.table.hand import Hand
from tgbot.chat.table.screens.app_links import AppLinks
from tgbot.chat.table.screens.questions import About, Asked
from tgbot.locales import Say
from tgbot.tables.attention import Attention
from tgbot.tables.audience import TableChanged, TableHandle, TableIdle, Tables
from tgbot.tables.commands.upkeep import MoveTo
from tgbot.tables.people import Person, PersonChanged
from tgbot.tables.view import TableView


@dataclass(eq=False)
class Displays:
    _tables: Tables
    delivery: Delivery
    app_links: AppLinks
    attention: Attention

    def __post_init__(self) -> None:
        self._displays: dict[TableHandle, Display] = {}
        # The messages of the tables that have no display yet: after a restart, or while they sleep.
        self._recalled: dict[str, str] = {}

    async def recall(self) -> None:
        """Before the tables are restored: find the messages of an earlier run."""
        async with self.delivery.database.read() as connection:
            self._recalled = await open_tables.load_messages(connection)

    def follow(self, change: TableChanged) -> None:
        table = change.table
        display = self._displays.get(table)
        # The rewards come in a moment, and the result is sent once, with them.
        if not change.after.awaits_rewards:
            (display or self._display(table, change.before)).show(change.after)
        elif display:
            for hand in display.hands.values():
                hand.bell.match_closed()

    def follow_person(self, change: PersonChanged) -> None:
        for table in self._tables.involving(change.person.id):
            if display := self._display_of(table):
                display.refresh()
        if change.has_returned:
            close = partial(self._close_dead_hands, change.person)
            self.delivery.runtime.background.add("Closing old hands", close, change.person.id)

    def follow_chat(self, message: MessageAppeared) -> None:
        address = message.address
        for table in self._tables.at(address.group) or self._tables.seats_of(address.chat_id):
            if display := self._displays.get(table):
                display.message_appeared(address, message.id, is_asked_for=message.is_asked_for)

    def let_go(self, display: Display) -> None:
        """Drop a display whose table has closed, once it has shown all that it can."""
        if self._displays.pop(display.running, None):
            for sent in display.dead_hands():
                remember = partial(self._remember_dead, sent)
                self.delivery.runtime.background.add("Noting an old hand", remember, sent.chat_id)
        display.running.release(self)

    def let_sleep(self, idle: TableIdle) -> None:
        table = idle.table
        if (display := self._displays.get(table)) and display.is_settled:
            self._recalled[table.state.id] = display.record()
            del self._displays[table]
            table.release(self)

    def matches_of(self, person: int) -> list[TableView]:
        """Those that they play in and that are awake."""
        states = (table.state for table in self._tables.seats_of(person))
        return [state for state in states if state.has_dealt_in(person)]

    def has_hand(self, person: int) -> bool:
        return bool(self.matches_of(person))

    def send_hand_again(self, person: int, table: TableHandle | None = None) -> bool:
        """Their hand at that table, or else at each of their tables. False if they have none."""
        hands = self._hands_of(person, table)
        # A slow table's goes first, so the more urgent one ends up at the bottom.
        for hand in reversed(hands):
            hand.send_again(in_line=len(hands) > 1)
        return bool(hands)

    def send_lobby_again(self, table: TableHandle, person: int) -> bool:
        """False if their private chat does not show that lobby."""
        state = table.state
        is_theirs = state.is_lobby and person in (
            *state.guests & state.everyone,
            *state.lobby.awaited,
        )
        display = self._display_of(table) if is_theirs else None
        if display and (lobby := display.hands.get(person)):
            lobby.send_again()
        return display is not None

    def send_own_again(self, table: TableHandle, person: int) -> bool:
        """Their lobby or their hand. False if their own chat shows neither."""
        return self.send_lobby_again(table, person) or self.send_hand_again(person, table)

    def hurry_hand(self, person: int, table: TableHandle) -> None:
        for hand in self._hands_of(person, table):
            hand.hurry()

    def offer_phrases(self, person: int, table: TableHandle, *, is_open: bool) -> None:
        for hand in self._hands_of(person, table):
            hand.offer_phrases(is_open=is_open)

    def turn_set_up(self, table: TableHandle, chat_id: int, page: str) -> None:
        if display := self._display_of(table):
            display.set_up_pages[chat_id] = page
            display.refresh()

    def shows(self, table: TableHandle, chat_id: int, message_id: int) -> bool:
        """Whether that message is one of the table's."""
        display = self._display_of(table)
        sent = display.sent() if display else ()
        return any((one.chat_id, one.id) == (chat_id, message_id) for one in sent)

    def send_table_again(self, table: TableHandle) -> None:
        """If its group was lost, this tries whether the bot can write there again."""
        if table.state.is_group_lost and table.state.group:
            table.tell_soon(MoveTo(table.state.group, table.state.number))
        elif display := self._display_of(table):
            display.shared.send_again()

    def ask(
        self, table: TableHandle, address: Address, asked: Asked, message: MessageRef | None = None
    ) -> None:
        """Put a question that is then kept current: in that message, or else in a new one."""
        if display := self._display_of(table):
            display.questions.ask(address, asked, table.state, message)

    def dismiss(self, table: TableHandle, message: MessageRef) -> bool:
        """Call off the question in that message. False if it is settled, or has become a vote."""
        display = self._display_of(table)
        question = display.questions.shown_in(message) if display else None
        if not (question and question.is_open) or question.asked.about is About.KICK:
            return False
        question.show(Screen(Say(question.asked.language)("cancelled")))
        return True

    def tapped(self, table: TableHandle, tap: Tap[AtTable]) -> None:
        """A tap on one of the table's screens may reveal a copy that we had lost track of."""
        if tap.is_on_its_message and (display := self._display_of(table)):
            (display.hands.get(tap.chat.id) or display.shared).tapped(tap.message)

    def _display_of(self, table: TableHandle) -> Display | None:
        state = table.state
        if table not in self._displays and state.version and state.is_slow and not state.ending:
            return self._display(table, state)  # A slow table gave up its display to sleep.
        return self._displays.get(table)

    def _display(self, table: TableHandle, shown: TableView) -> Display:
        table.hold(self)
        record = self._recalled.pop(shown.id, "{}")
        display = self._displays[table] = Display(table, shown, record, self)
        return display

    def _hands_of(self, person: int, only: TableHandle | None = None) -> list[Hand]:
        seats = (table for table in self._tables.seats_of(person) if only in (None, table))
        displays = filter(None, map(self._display_of, seats))
        dealt = (display for display in displays if display.table.has_dealt_in(person))
        return [display.hands[person] for display in dealt if person in display.hands]

    async def _remember_dead(self, hand: MessageRef) -> None:
        async with self.delivery.database.write() as connection:
            await people.add_dead_hand(connection, hand.chat_id, hand.id)

    async def _close_dead_hands(self, person: Person) -> None:
        """Close the hands whose tables ended while that person had the bot blocked."""
        async with self.delivery.database.write() as connection:
            dead = await people.take_dead_hands(connection, person.id)
        for message_id in dead:
            screen = Screen(person.say("closed-meanwhile"))
            self.delivery.rewrite(Address(person.id), MessageRef(person.id, message_id), screen)
