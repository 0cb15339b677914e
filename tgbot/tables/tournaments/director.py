"""All that one tournament does unasked: it times its waits, and has its tables dealt."""

import asyncio
from collections.abc import Callable
from functools import partial

from core.tournament.entering import erase
from core.tournament.progress import run_out
from core.tournament.tournament import Wait, Waiting
from tgbot.tables.alarms import Alarms
from tgbot.tables.clocks import Timing
from tgbot.tables.declined import Declined
from tgbot.tables.people import People
from tgbot.tables.retries import keep_trying
from tgbot.tables.timers import CatchUp
from tgbot.tables.tournaments.dealer import Dealer
from tgbot.tables.tournaments.running import RunningTournament

SIGN_UP_SECONDS = 7 * 24 * 3600.0
# It keeps its tables reserved meanwhile, so a pause cannot be for good.
PAUSE_SECONDS = 2 * 3600.0
BREAKS_BETWEEN_ROUNDS = 4
LOOK_AGAIN_SECONDS = 0.2


class Director:
    def __init__(
        self,
        tournament: RunningTournament,
        dealer: Dealer,
        people: People,
        alarms: Alarms,
        catch_up: CatchUp,
        timing: Timing,
        now: Callable[[], float],
        on_idle: Callable[[], None],
    ) -> None:
        self._tournament = tournament
        self._dealer = dealer
        self._people = people
        self._alarms = alarms
        self._catch_up = catch_up
        self._timing = timing
        self._now = now
        self._on_idle = on_idle
        self._timed: Wait | None = None
        self._expired: Wait | None = None
        self._has_news = False
        self._working: asyncio.Task[None] | None = None

    @property
    def is_idle(self) -> bool:
        return self._working is None

    def look(self) -> None:
        """Something may have changed."""
        self._time_the_wait()
        self._has_news = True
        self._working = self._working or asyncio.create_task(self._work())

    async def close(self, seconds: float) -> None:
        if working := self._working:
            await asyncio.wait([working], timeout=seconds)
            working.cancel()

    def _time_the_wait(self) -> None:
        wait = self._tournament.state.wait
        if wait == self._timed:
            return
        self._timed, self._expired = wait, None
        if wait is None:
            self._alarms.cancel(Wait)
        else:
            self._alarms.set(Wait, self._seconds_left(wait), partial(self._ring, wait))

    def _seconds_left(self, wait: Wait) -> float:
        if wait.reason is Waiting.BREAK:
            # It starts again after a restart, when people have yet to hear how they stand.
            return BREAKS_BETWEEN_ROUNDS * self._timing.break_seconds
        length = SIGN_UP_SECONDS if wait.reason is Waiting.SIGN_UP else PAUSE_SECONDS
        return min(length, self._tournament.state.waiting_since + length - self._now())

    async def _ring(self, wait: Wait) -> None:
        # A tap made in time counts, however late it is read.
        if await self._catch_up(self._tournament.state.id) and wait == self._timed:
            self._expired = wait
            self.look()

    async def _work(self) -> None:
        while self._has_news:
            self._has_news = False
            await keep_trying(f"Running tournament {self._tournament.state.id}", self._attend)
        self._working = None
        self._on_idle()

    async def _attend(self) -> None:
        tournament = self._tournament
        for person in tournament.people.values():
            if not person.is_stored or person.id in self._people.banned:
                await tournament.tell(erase, person.id)
        if self._expired:
            await tournament.tell(run_out, self._expired)
        try:
            await self._dealer.attend(tournament)
        except Declined:
            await asyncio.sleep(LOOK_AGAIN_SECONDS)
            self._has_news = True
