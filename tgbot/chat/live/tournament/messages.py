"""A tournament's live messages: the group's one, and each player's news."""

from collections.abc import Callable
from typing import Protocol

from tgbot.chat.address import Address
from tgbot.chat.delivery.live import LiveMessage
from tgbot.chat.delivery.outgoing import Outgoing
from tgbot.chat.delivery.sender import Sender, Sent
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.tournament.board import board_screen
from tgbot.chat.screens.tournament.buttons import Controls
from tgbot.chat.screens.tournament.news import news_screen
from tgbot.chat.screens.tournament.scene import TournamentScene
from tgbot.locales import Say
from tgbot.tables.people import Person

# Later than any round's news.
_LAST_NEWS = 1000


class Owner(Protocol):
    sender: Sender
    announce: Callable[[Address, int], None]

    def scene(self, say: Say | None = None) -> TournamentScene: ...
    def done(self, outgoing: Outgoing) -> None: ...
    def discard(self, sent: Sent, last_word: Screen | None = None) -> None: ...
    def save_soon(self) -> None: ...


class Board(LiveMessage):
    def __init__(self, owner: Owner, address: Address) -> None:
        super().__init__(owner.sender, address)
        self.controls = Controls()
        # The last screen comes after the podium.
        self.awaits_picture = False
        self._owner = owner

    def render(self) -> Screen | None:
        scene = self._owner.scene()
        if scene.tournament.end and self.awaits_picture:
            return None
        return board_screen(scene, self.controls)

    def replaced(self, old: Sent | None, old_screen: Screen | None) -> None:
        if old:
            self._owner.discard(old)
        self._owner.save_soon()

    def delivered(self) -> None:
        pass

    def finished(self) -> None:
        self._owner.done(self)


class News(LiveMessage):
    """Each round's is a new message, which notifies. A change to it is an edit."""

    def __init__(self, owner: Owner, person: Person) -> None:
        super().__init__(owner.sender, Address(person.id))
        # The number of the latest news that they have been sent.
        self.told = 0
        self.asks_to_quit = False
        self._owner = owner
        self._person = person
        self._rendered = 0

    def render(self) -> Screen | None:
        person, scene = self._person, self._owner.scene(self._person.say)
        if not person.is_reachable or scene.tournament.pair_of(person.id) is None:
            return None
        self._rendered = _number(scene, person.id)
        self.to_bottom |= self._rendered > self.told
        if self.sent is None and not self.to_bottom:
            return None
        return news_screen(scene, person.id, asks_to_quit=self.asks_to_quit)

    def replaced(self, old: Sent | None, old_screen: Screen | None) -> None:
        # An earlier round's stays as its record, with no button.
        is_a_record = old_screen and self._rendered > self.told and len(old_screen.keyboard) == 1
        if old and old_screen and is_a_record:
            self._owner.discard(old, Screen(old_screen.text))
        elif old:
            self._owner.discard(old)
        self.told = max(self.told, self._rendered)
        if self.sent:
            self._owner.announce(self.address, self.sent.id)
        self._owner.save_soon()

    def delivered(self) -> None:
        pass

    def finished(self) -> None:
        self._owner.done(self)


def _number(scene: TournamentScene, person: int) -> int:
    """It rises with each thing that is worth a notification. A first hand speaks for itself."""
    tournament = scene.tournament
    if tournament.end or person not in tournament.playing:
        return _LAST_NEWS
    over = len(tournament.rounds_over)
    has_first_bye = not over and tournament.rounds[0].bye == tournament.pair_of(person)
    return 2 * over + (has_first_bye or person in scene.awaited)
