"""When a hand rings: is sent as a new message, which notifies, where an edit would not."""

import asyncio
import time
from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from core.cards import WILD_FOUR
from core.kinds import Holding
from tgbot.chat.table.news import News, is_expected, news_for
from tgbot.chat.table.screens.private_lobby import has_news_for
from tgbot.tables.clocks import turn_seconds
from tgbot.tables.view import Clock, TableView, Timer

if TYPE_CHECKING:
    from tgbot.chat.table.display import Display

# Someone who tapped this recently is probably watching, and is given a moment before a turn rings.
WATCHING_SECONDS = 60.0
PATIENCE_SECONDS = 8.0
# How long a turn or news may stand untouched in the Mini App.
UNTOUCHED_SECONDS = 10.0
# The most that either wait may take of a short turn, which must still be played afterwards.
SHARE_OF_A_TURN = 0.4


class Told(NamedTuple):
    """What has rung. It is stored, so that nothing rings again after a restart."""

    news: tuple[News, ...]
    turn: int | None


class Bell:
    """One person's, at one table. A turn is known by its step of the game."""

    def __init__(self, display: "Display", person: int, redraw: Callable[[], None]) -> None:
        self._display = display
        self._person = person
        self._redraw = redraw
        self._news: set[News] = set()
        self._told: set[News] = set()
        self._saw_the_end = False
        # The turn that should ring, and the turn that last rang.
        self._ring_at: int | None = None
        self._rung_at: int | None = None
        self._turn_timer: asyncio.TimerHandle | None = None
        self._news_timer: asyncio.TimerHandle | None = None

    @property
    def untold(self) -> set[News]:
        return self._news - self._told

    @property
    def rings(self) -> bool:
        """Whether the hand announces their turn."""
        turn = self._turn()
        return turn is not None and (turn == self._ring_at or self._display.table.is_slow)

    @property
    def is_due(self) -> bool:
        return bool(self.untold) or (self._ring_at == self._turn() and self._is_unrung())

    @property
    def is_watching(self) -> bool:
        return time.monotonic() - self._display.people[self._person].last_active < WATCHING_SECONDS

    @property
    def waits(self) -> bool:
        """Whether this is a private match, and keeps quiet while they are busy elsewhere."""
        table = self._display.table
        if table.holding is not Holding.PRIVATE or table.ending:
            return False
        others = self._display.matches_of(self._person)
        return self._looks_elsewhere() or any(one.holding is Holding.LIVE for one in others)

    @property
    def keeps_the_bottom(self) -> bool:
        """Whether to come back from under any message. One hand at most does, so none is chased."""
        holding = self._display.table.holding
        if holding is Holding.PRIVATE:
            return self.is_watching and len(self._display.matches_of(self._person)) == 1
        return holding is Holding.LIVE

    @property
    def has_unseen_news(self) -> bool:
        """Whether there is news that their page in the Mini App has not shown."""
        return bool(self.untold) and not self._is_on_screen()

    def record(self) -> Told:
        return Told(tuple(sorted(self._told)), self._rung_at)

    def recall(self, told: Told | None) -> None:
        """With no record, as until 1.1, they are taken to know how things stand."""
        table = self._display.table
        self._told = set(told.news) if told else news_for(table, self._person)
        self._ring_at = self._rung_at = told.turn if told else None
        if not table.traits.has_clocks:
            self._rung_at = self._turn()  # Such a turn may have been put down days ago.

    def follow(self, before: TableView) -> None:
        self._follow_news(before)
        turn = self._turn()
        if turn != turn_of(self._person, before):
            self._stop_turn_timer()
            is_urgent = turn is not None and (
                _faces_four(self._display.table) or not self.is_watching
            )
            if is_urgent and not self.waits:
                self._ring_at = turn

    def match_closed(self) -> None:
        """The chat waits for the rewards, by when their page may have moved on."""
        self._saw_the_end = self._is_on_screen()

    def shown(self, table: TableView) -> None:
        """The chat shows that state, perhaps by an edit."""
        if turn_of(self._person, table) == self._turn() and self._is_unrung():
            self._ring_in(PATIENCE_SECONDS)

    def rang(self, table: TableView) -> None:
        self._told |= news_for(table, self._person) & self._news
        self._rung_at = turn_of(self._person, table)
        if self._rung_at == self._turn():
            self._stop_turn_timer()

    def let_them_read(self) -> None:
        """A message has come below the hand. If their clock runs, the turn's notice starts anew."""
        holding, turn = self._display.table.holding, self._turn()
        self._stop_turn_timer()
        if holding is Holding.PRIVATE:
            self._rung_at = turn
        elif holding is Holding.LIVE and turn is not None:
            self._ring_in(self._in_time(PATIENCE_SECONDS))

    def await_touch(self) -> None:
        """The chat is silent because of the Mini App. Ring if what matters is left untouched."""
        if self._is_unrung() and not self.waits:
            self._ring_in(self._in_time(UNTOUCHED_SECONDS))
        # Someone who has only just asked for a match sees it dealt, and their turn can ring.
        if self.untold and not (self.untold == {News.DEAL} and self.is_watching):
            self._doubt_soon()

    def seconds_left(self) -> float | None:
        """Of their turn. None if it is not their turn, or has no clock."""
        table, turn, runtime = self._display.table, self._turn(), self._display.delivery.runtime
        if turn is None or (length := turn_seconds(table, runtime.timing)) is None:
            return None
        # A clock that starts or is put off makes no new version, so the display has not seen that.
        deadline = self._display.running.state.deadlines.get(Timer(Clock.TURN, turn), inf)
        return max(min(length, deadline - runtime.now()), 1)

    def _follow_news(self, before: TableView) -> None:
        display, table, person = self._display, self._display.table, self._person
        earlier, self._news = self._news, news_for(table, person)
        if not (earlier or self._news or self._told or table.is_lobby):
            return  # As after nearly every move.
        told, fresh = self._told & self._news, self.untold - earlier
        if fresh and self.is_watching and not self._looks_elsewhere():
            told |= {one for one in fresh if is_expected(one, person, before, table)}
        self._note_told(told)
        if not display.attention.is_looking(person):
            return
        if fresh:
            display.attention.at_next_touch(person, self._touched)
        elif table.is_lobby and has_news_for(person, table, before, is_watching=self.is_watching):
            self._doubt_soon()  # A host's news, such as a guest's arrival, is not stored.

    def _touched(self) -> None:
        if self._news_timer:
            self._news_timer.cancel()
            self._news_timer = None
        display = self._display
        if display.attention.covers(display.table, self._person) and not self.has_unseen_news:
            self._note_told(set(self._news))

    def _note_told(self, told: set[News]) -> None:
        if told != self._told:
            self._told = told
            self._display.save_soon()

    def _doubt_soon(self) -> None:
        def doubt() -> None:
            self._news_timer = None
            self._display.attention.doubt(self._person)

        if self._news_timer is None:
            self._news_timer = asyncio.get_running_loop().call_later(UNTOUCHED_SECONDS, doubt)
            self._display.attention.at_next_touch(self._person, self._touched)

    def _ring_in(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self._turn_timer = self._turn_timer or loop.call_later(seconds, self._ring)

    def _ring(self) -> None:
        self._turn_timer = None
        if not self.waits:
            self._ring_at, self._rung_at = self._turn(), None
            self._display.attention.doubt(self._person)
            self._redraw()

    def _stop_turn_timer(self) -> None:
        if self._turn_timer:
            self._turn_timer.cancel()
            self._turn_timer = None

    def _in_time(self, seconds: float) -> float:
        return min(seconds, (self.seconds_left() or inf) * SHARE_OF_A_TURN)

    def _is_unrung(self) -> bool:
        """A slow turn rings as news, and so not again after a draw."""
        return self._turn() not in (None, self._rung_at) and not self._display.table.is_slow

    def _is_on_screen(self) -> bool:
        """A rematch is offered on the result of the match before it."""
        table, attention = self._display.table, self._display.attention
        ids = filter(None, (table.id, table.rematch_of))
        return self._saw_the_end or any(attention.is_on(one, self._person) for one in ids)

    def _looks_elsewhere(self) -> bool:
        return self._display.attention.is_looking(self._person) and not self._is_on_screen()

    def _turn(self) -> int | None:
        return turn_of(self._person, self._display.table)


def turn_of(person: int, table: TableView) -> int | None:
    """The game's step, if the move is theirs."""
    return table.match.public.step if table.person_on_turn == person else None


def _faces_four(table: TableView) -> bool:
    return bool(table.match.public.debt) and table.match.public.top is WILD_FOUR
