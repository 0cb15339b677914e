"""One open page: whose it is, which table it shows, and whether anyone is looking at it."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from core.computers.hints import Hint
from core.progress.career import Career
from tgbot.app.channel import Channel
from tgbot.app.feed import Feed
from tgbot.app.frames import Close, Screen
from tgbot.app.sign_in import Visitor
from tgbot.app.words import AppSay
from tgbot.locales import Say
from tgbot.locales.names import clean
from tgbot.tables.attention import Attention
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.upkeep import Shown
from tgbot.tables.declined import Declined
from tgbot.tables.people import People, Person
from tgbot.tables.view import Ending, Timer

# A phone may drop a socket without a word. Each turn and race is sent with a pulse, and if that
# goes unanswered the chat takes over.
ANSWER_SECONDS = 1.5
HEARTBEAT_SECONDS = 20.0
SILENCE_SECONDS = 30.0

_Sighting = tuple[TableHandle, frozenset[Timer]]


class Viewer:
    # A viewer is an `Asker`, and asks from no chat.
    group, group_title, is_in_a_forum = None, "", False

    def __init__(
        self,
        channel: Channel,
        visitor: Visitor,
        person: Person,
        people: People,
        attention: Attention,
        draw: Callable[["Viewer"], Screen],
    ) -> None:
        self.visitor = visitor
        self.person = self.sender = person
        self._people = people
        self.allows_messages = visitor.user.allows_write_to_pm
        # The table on screen. None at home.
        self.table: TableHandle | None = None
        # The lesson is on screen, in place of home.
        self.is_learning = False
        # The hint that they have asked for at that table, and the turn that it is for.
        self.hint: tuple[int, Hint] | None = None
        # What `Lookups` last read: their career, and what follows the match with that id.
        self.career: Career | None = None
        self.outlook: dict[str, str] = {}
        self.is_outdated = True
        # How much of that table's history it has been sent, and the language of its last welcome.
        self.events_sent: int | None = None
        self.welcomed_in: str | None = None
        self.feed = Feed(
            channel, lambda: draw(self), self._pulse_sent, answers_pulses=visitor.front is not None
        )
        self._attention = attention
        # A client that never says is taken to be in front, and to see all that it is sent.
        self._says_front = visitor.front
        self._is_answering = True
        # A pulse's answer proves that a screen has arrived. These hold the timers that then start:
        # for the next pulse, and for the one that is on its way.
        self._next_sighting: _Sighting | None = None
        self._sighting: _Sighting | None = None
        self._timer = asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, self.feed.pulse)

    @property
    def say(self) -> Say:
        stored, user = self.person.stored, self.visitor.user
        return AppSay(stored.chosen_language or user.language_code or stored.telegram_language)

    @property
    def table_id(self) -> str | None:
        return self.table.state.id if self.table else None

    @property
    def is_at_home(self) -> bool:
        return not (self.table or self.is_learning)

    @property
    def on_screen(self) -> TableHandle:
        if self.table is None:
            raise Declined("not-playing")
        return self.table

    @property
    def name(self) -> str:
        person = self.person
        return person.name(self.say) if person.is_stored else clean(self.visitor.user.first_name)

    async def store(self) -> None:
        """Store the person. Merely opening a page does not, so that it cannot undo an erasure."""
        user, in_private = self.visitor.user, self.allows_messages
        await self._people.meet(user.id, user.first_name, user.language_code, in_private=in_private)

    async def reach(self) -> bool:
        if not (self.person.is_reachable or self.allows_messages):
            raise Declined("live-needs-chat")
        await self.store()
        return True

    def turn_to(self, table: TableHandle | None) -> None:
        if table is not self.table:
            if self.table and self.table.state.ending is Ending.FINISHED:
                self.feed.keep_screen()
            self.table, self.events_sent, self.hint = table, None, None
            self.is_outdated = True
        self.is_learning = False
        self._tell_attention()
        self.feed.redraw()

    def set_front(self, is_in_front: bool) -> None:
        self._says_front = is_in_front
        self._tell_attention()
        if is_in_front:
            self.feed.redraw()

    @contextmanager
    def touching(self) -> Iterator[None]:
        """Around a request that its person made, which is the only proof that they are looking."""
        # If they return to the chat now, they count as present, and a turn there rings later.
        self.person.last_active = time.monotonic()
        self._attention.touch(self.person.id)
        yield
        self._attention.touch(self.person.id)  # They also see what it has brought about.

    def toast(self, text: str, *, is_refusal: bool = False) -> None:
        self.feed.note({"type": "toast", "text": text, "is_refusal": is_refusal})

    def is_being_shown(self, table: TableHandle) -> None:
        """The screen that is going out shows whatever that table's timers wait for."""
        if not (timers := table.unseen_by(self.person.id)):
            return
        if self._says_front is None:
            table.tell_soon(Shown(self.person.id, timers))
        elif self._says_front:
            self._next_sighting = table, timers
            self.feed.pulse()

    def heard_pulse(self) -> bool:
        """Note the answer to a pulse. False if none was awaited."""
        if not self.feed.answered():
            return False
        if self._sighting and self._says_front:
            table, timers = self._sighting
            table.tell_soon(Shown(self.person.id, timers))
        self._sighting = None
        self._after(HEARTBEAT_SECONDS, self.feed.pulse)
        if not self._is_answering:
            self._set_answering(True)
        return True

    def heard_instead_of_pulse(self) -> None:
        """Take a request as a sign of life, from a client that has never answered a pulse."""
        if self.feed.awaits_answer:
            self._after(SILENCE_SECONDS, self._fell_silent)
            self._set_answering(True)

    def leave(self) -> None:
        self._timer.cancel()
        # During a restart they still count as looking, so the chats stay quiet until the page is
        # back.
        if self.feed.closed_with is not Close.RESTARTING:
            self._attention.look_away(self.person.id, self)

    def _pulse_sent(self) -> None:
        self._sighting, self._next_sighting = self._next_sighting, None
        self._after(ANSWER_SECONDS if self._says_front else SILENCE_SECONDS, self._fell_silent)

    def _fell_silent(self) -> None:
        self._set_answering(False)
        self._after(SILENCE_SECONDS, lambda: self.feed.close(Close.TOO_SLOW))

    def _set_answering(self, is_answering: bool) -> None:
        self._is_answering = is_answering
        self._tell_attention()

    def _after(self, seconds: float, then: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, then)

    def _tell_attention(self) -> None:
        if self._is_answering and self._says_front is not False:
            self._attention.look(self.person.id, self, self.table_id)
        else:
            self._attention.look_away(self.person.id, self)
