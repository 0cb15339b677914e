"""One table's messages: which are stale, and the memory of where they are."""

import asyncio
import json
import logging
from collections.abc import Callable

from storage import tables
from storage.errors import Unavailable
from tgbot.delivery.errand import Errand, Urgency
from tgbot.delivery.notices import Rewrite
from tgbot.delivery.wire import Sent
from tgbot.people import Person
from tgbot.place import Place
from tgbot.screens.screen import Screen
from tgbot.tables import scenes
from tgbot.tables.board import Board
from tgbot.tables.hand import Hand
from tgbot.tables.house import House
from tgbot.tables.nudge import Nudge
from tgbot.tables.owner import DELETED, MOVED, Fate
from tgbot.tables.table import Ending, Table

log = logging.getLogger(__name__)


class Display:
    def __init__(
        self,
        house: House,
        table: Table,
        people: dict[int, Person],
        start_turn: Callable[[int], bool],
        retire: Callable[[], None],
    ) -> None:
        self.house = house
        self.table = table
        self.people = people
        self.board = Board(self)
        self.hands: dict[int, Hand] = {}
        self._nudge = Nudge(self)
        self._start_turn = start_turn
        self._retire = retire
        # Old messages that still wait for their last edit, or their deletion.
        self._leftovers: dict[Sent, Fate] = {}
        self._owed: set[Errand] = set()
        # What this run last stored of its messages; None after a save that failed.
        self._stored: str | None = ""
        self._saving: asyncio.Task[None] | None = None
        self._is_resuming = False

    def show(self, table: Table) -> None:
        before, self.table = self.table, table
        for person in self._readers():
            self._hand(person)
        self.board.follow(before)
        self._nudge.follow()
        if self._is_resuming:
            self._is_resuming = False
            for sent, fate in list(self._leftovers.items()):
                self.discard(sent, fate)
        self.refresh()
        if self._stored is None:
            self.save_soon()

    def refresh(self) -> None:
        """Mark every screen stale. Those that have not changed cost no call."""
        self.post(self.board, self.board.urgency())
        for hand in self.hands.values():
            self.post(hand, hand.urgency())

    def post(self, errand: Errand, urgency: Urgency) -> None:
        if not self.table.version:
            return  # Nothing is shown before the first commit, which marks every screen stale.
        self._owed.add(errand)
        self.house.outbox.post(errand, urgency)

    def done(self, errand: Errand) -> None:
        self._owed.discard(errand)
        if self.table.ending and not self._owed:
            self._retire()

    def hand_delivered(self, person: int, step: int) -> None:
        if self._start_turn(step):
            self._nudge.schedule(person, step)

    def discard(self, sent: Sent, fate: Fate, shown: Screen | None = None) -> None:
        """Give a message its last word, unless it already shows that."""
        screen = self._last_word(sent, fate)
        if screen is None or screen != shown:
            self._leftovers[sent] = fate
            place = (
                self.table.place
                if sent.chat_id == self.table.place.chat_id
                else Place(sent.chat_id)
            )

            def then(_: Sent) -> None:
                self._leftovers.pop(sent, None)
                # Most turns end in a deletion. Repeating one after a restart does no harm.
                if fate != DELETED:
                    self.save_soon()
                self.done(rewrite)

            if not any(errand.key == sent for errand in self._owed):
                rewrite = Rewrite(self.house.wire, place, sent, screen, then)
                self.post(rewrite, Urgency.TIDYING if screen is None else Urgency.LAST_WORD)
        self.save_soon()

    def save_soon(self) -> None:
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save())

    async def saved(self) -> None:
        if self._saving:
            await self._saving

    def recall(self, stored: str) -> None:
        """Take up the messages of an earlier run. Those that cannot be read are sent anew."""
        self._is_resuming = True
        try:
            data = json.loads(stored)
            if board := data.get("board"):
                self.board.recall(Sent(*board["message"]), board["page"])
            for hand in data.get("hands", ()):
                if hand[0] in self.table.everyone:
                    self._hand(hand[0]).sent = Sent(*hand)
            self._leftovers = {Sent(*sent): fate for sent, fate in data.get("leftovers", ())}
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            log.error("Table %s has lost track of its messages: %r", self.table.id, error)

    async def _save(self) -> None:
        try:
            while self._dump() != self._stored:
                async with self.house.database.write() as connection:
                    self._stored = self._dump()
                    await tables.save_messages(connection, self.table.id, self._stored)
        except Unavailable:
            self._stored = None  # The next change tries again.

    def _dump(self) -> str:
        board, nudge = self.board, self._nudge.sent
        return json.dumps(
            {
                "board": board.sent and {"message": board.sent, "page": board.page},
                "hands": [hand.sent for hand in self.hands.values() if hand.sent],
                "leftovers": [*self._leftovers.items(), *([(nudge, DELETED)] if nudge else [])],
            }
        )

    def _readers(self) -> list[int]:
        """Who has a private screen: the players, and others who must hear that it has closed."""
        table = self.table
        if table.is_lobby:
            return [*table.stage.seated] if table.ending is Ending.CHAT_LOST else []
        waiting = table.match.waiting if table.ending else ()
        return [*(player.id for player in table.match.players), *waiting]

    def _hand(self, person: int) -> Hand:
        if person not in self.hands:
            self.hands[person] = Hand(self, person)
        return self.hands[person]

    def _last_word(self, sent: Sent, fate: Fate) -> Screen | None:
        if isinstance(fate, int):
            return scenes.round_record(self.table, self.people, fate)
        return Screen(self.people[sent.chat_id].say("hand-moved")) if fate == MOVED else None
