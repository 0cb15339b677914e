"""Questions about a table. Each is kept current, and loses its buttons once it is settled."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from core.votes import voters
from tgbot.chat.delivery.keeper import KeptMessage
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.screen import Screen
from tgbot.chat.table.screens.questions import About, Asked, question_screen
from tgbot.chat.table.screens.scene import table_language
from tgbot.chat.table.shared import DELETED
from tgbot.tables.naming import Roster
from tgbot.tables.view import TableView

if TYPE_CHECKING:
    from tgbot.chat.table.display import Display


class Question(KeptMessage):
    def __init__(self, display: "Display", address: Address, asked: Asked) -> None:
        super().__init__(display, address)
        self.asked = asked
        self._display = display
        self._screen: Screen | None = None

    @property
    def is_open(self) -> bool:
        return self._screen is None or bool(self._screen.keyboard)

    def follow(self, table: TableView) -> None:
        if self.is_open:
            self.show(question_screen(self.asked, table, self._display.people))

    def show(self, screen: Screen) -> None:
        if screen != self._screen or self.to_bottom:
            self._screen = screen
            self._display.post(self, Need.REPLY)

    def render(self) -> Screen | None:
        return self._screen

    def replaced(self, old: MessageRef | None, old_screen: Screen | None) -> None:
        if old:
            self._display.discard(old, DELETED)
        if self.sent:
            self._display.message_appeared(self.address, self.sent.id)

    def delivered(self) -> None:
        self._display.save_soon()


class Questions:
    """The questions of one table."""

    def __init__(self, display: "Display") -> None:
        self._display = display
        self._all: list[Question] = []
        # A vote that is withdrawn and cast again goes back into the same message, with no sound.
        self._voted_in: dict[tuple[Address, Asked, int], Question] = {}

    def unsettled(self) -> list[Question]:
        """The questions that are open, or whose message does not yet show their outcome."""
        self._all = [one for one in self._all if one.is_open or one.shown != one.render()]
        return self._all

    def follow(self, table: TableView) -> None:
        for question in self.unsettled():
            question.follow(table)
        people = self._display.people
        for address, asked in _ballots(table, people):
            if not self._is_open(address, asked) and question_screen(asked, table, people).keyboard:
                key = address, asked, table.round
                message = self._voted_in[key].sent if key in self._voted_in else None
                self._voted_in[key] = self.ask(address, asked, table, message)

    def ask(
        self, address: Address, asked: Asked, table: TableView, message: MessageRef | None
    ) -> Question:
        """Ask in that message, or else in a new one, which replaces the same question there."""
        same = (one for one in self._open_at(address) if one.asked == asked)
        question = self.shown_in(message) if message else next(same, None)
        if question is None:
            self._all.append(question := Question(self._display, address, asked))
            question.sent = message
        question.asked, question.to_bottom = asked, message is None
        question.show(question_screen(asked, table, self._display.people))
        return question

    def shown_in(self, message: MessageRef) -> Question | None:
        return next((one for one in self.unsettled() if one.sent == message), None)

    def _is_open(self, address: Address, asked: Asked) -> bool:
        """Whether that question is open there, in any language."""
        others = (one.asked for one in self._open_at(address))
        return any((one.about, one.person) == (asked.about, asked.person) for one in others)

    def _open_at(self, address: Address) -> Iterator[Question]:
        return (one for one in self._all if one.is_open and one.address.place == address.place)


def _ballots(table: TableView, people: Roster) -> Iterator[tuple[Address, Asked]]:
    """A vote is put to each voter who would not see it where it was asked for."""
    for about, target, cast in _votes(table):
        for voter in sorted(voters(table.stage) - cast - {target}):
            if not _sees_a_group(table, voter):
                yield Address(voter), Asked(about, people[voter].say.language, target)
        if table.group and not table.is_group_lost and cast & table.guests:
            yield Address(*table.group), Asked(about, table_language(table).language, target)


def _votes(table: TableView) -> Iterator[tuple[About, int, frozenset[int]]]:
    """Each open vote: what it is about, whom it would remove, and who has voted."""
    if table.ending:
        return
    if table.end_votes:
        yield About.END, 0, table.end_votes
    for target in {target for _, target in table.kick_votes}:
        cast = frozenset(voter for voter, whom in table.kick_votes if whom == target)
        yield About.KICK, target, cast


def _sees_a_group(table: TableView, person: int) -> bool:
    return table.traits.is_shown_in_group and not table.is_group_lost and person not in table.guests
