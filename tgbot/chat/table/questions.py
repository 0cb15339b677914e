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
        # It is put to someone who did not ask for it.
        self.is_a_ballot = False
        self._display = display
        self._screen: Screen | None = None

    @property
    def is_open(self) -> bool:
        return self._screen is None or bool(self._screen.keyboard)

    def follow(self, table: TableView) -> None:
        if self.is_open:
            self.put(table)

    def put(self, table: TableView) -> None:
        people, in_private = self._display.people, self.address.is_private
        self.show(question_screen(self.asked, table, people, in_private=in_private))

    def show(self, screen: Screen) -> None:
        if screen != self._screen or self.to_bottom:
            self._screen = screen
            self._display.post(self, Need.REPLY)

    def render(self) -> Screen | None:
        return self._screen

    def replaced(self, old: MessageRef | None, old_screen: Screen | None) -> None:
        # A tap can reach us before Telegram's reply does, and so name the new message first.
        if old and old != self.sent:
            self._display.discard(old, DELETED)
        if self.sent:
            delivery = self._display.delivery
            delivery.appeared(self.address, self.sent.id, is_asked_for=not self.is_a_ballot)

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
        for address, asked in _ballots(table, self._display.people):
            if not self._open_like(address, asked):
                key = address, asked, table.round
                message = self._voted_in[key].sent if key in self._voted_in else None
                ballot = self._voted_in[key] = self.ask(address, asked, table, message)
                ballot.is_a_ballot = True

    def ask(
        self, address: Address, asked: Asked, table: TableView, message: MessageRef | None
    ) -> Question:
        """Ask in that message, or else in a new one, which replaces the same question there."""
        same = self._open_like(address, asked)
        # A vote's ballot is made as it is cast, and may not have gone out yet.
        if message and same and same.sent is None:
            replaced, same.sent = self.shown_in(message), message
            self._all = [one for one in self._all if one is not replaced]
        question = self.shown_in(message) if message else same
        if question is None:
            self._all.append(question := Question(self._display, address, asked))
            question.sent = message
        question.asked, question.to_bottom, question.is_a_ballot = asked, message is None, False
        question.put(table)
        return question

    def shown_in(self, message: MessageRef) -> Question | None:
        return next((one for one in self.unsettled() if one.sent == message), None)

    def _open_like(self, address: Address, asked: Asked) -> Question | None:
        """That question, if it is open there in any language."""
        there = (one for one in self._all if one.is_open and one.address.place == address.place)
        same = (one for one in there if one.asked._replace(language=asked.language) == asked)
        return next(same, None)


def _ballots(table: TableView, people: Roster) -> Iterator[tuple[Address, Asked]]:
    """Wherever a vote was asked for, it is put to the group, and to each voter who has none."""
    for vote in table.votes:
        about, target = (About.KICK, vote.target) if vote.target else (About.END, 0)
        for voter in sorted(vote.undecided & voters(table.stage)):
            if not _sees_a_group(table, voter):
                yield Address(voter), Asked(about, people[voter].say.language, target)
        if table.group and not table.is_group_lost:
            yield Address(*table.group), Asked(about, table_language(table).language, target)


def _sees_a_group(table: TableView, person: int) -> bool:
    return table.traits.is_shown_in_group and not table.is_group_lost and person not in table.guests
