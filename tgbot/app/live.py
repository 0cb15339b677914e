"""A page's socket, from its first frame to its last, and the limits on it."""

import asyncio
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Protocol

from prometheus_client import Counter, Gauge, Histogram
from pydantic import ValidationError
from pyrate_limiter import InMemoryBucket, Rate, RateItem

from storage.errors import Unavailable
from tgbot.app import news, requests
from tgbot.app.audience import Audience
from tgbot.app.channel import PULSE, Channel
from tgbot.app.frames import Close
from tgbot.app.handlers import Handlers
from tgbot.app.screens import Screens
from tgbot.app.sign_in import Visitor, sign_in
from tgbot.app.viewer import Viewer
from tgbot.tables.attention import Attention
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.declined import Declined, explained
from tgbot.tables.people import People
from tgbot.tables.view import TableView

# The limit on frames that neither make a move nor answer a pulse. No person comes near it.
MOST_FRAMES = Rate(100, 10_000)
# These change nothing that is stored, so they take nothing from a person's allowance.
_UNMETERED = ("ping", "front")
# Like browsing, these do not show that anyone is looking at a table. The page sends the first two
# by itself.
_ELSEWHERE = ("ping", "front", "review", "replay")
_NO_TABLE = (requests.HOME, requests.LESSON)
# These refusals speak of a chat's buttons, so the app has its own words for them.
_REWORDED = {"stale-tap": "live-too-late"}


class Allowance(Protocol):
    def admits(self, sender: int) -> bool: ...


class Gauges(Protocol):
    app_sockets: Gauge
    app_closed: Counter
    app_latency: Histogram


@dataclass(eq=False)
class Live:
    _token: str
    _people: People
    _tables: Tables
    _attention: Attention
    _audience: Audience
    _screens: Screens
    _handlers: Handlers
    _allowance: Allowance
    _gauges: Gauges
    _calendar: Callable[[], float]

    def __post_init__(self) -> None:
        self._is_closed = False
        self._reading: set[asyncio.Future[None]] = set()

    async def serve(self, channel: Channel) -> None:
        """Sign the page in, and take its requests until the channel closes."""
        visitor = await sign_in(channel, self._token, self._calendar)
        if visitor is None:
            self._gauges.app_closed.labels("not_signed_in").inc()
            return
        viewer = await self._admit(channel, visitor)
        if isinstance(viewer, Close):
            self._gauges.app_closed.labels(viewer.name.lower()).inc()
            await channel.close(viewer)
            return
        self._reading.add(done := asyncio.get_running_loop().create_future())
        try:
            with self._gauges.app_sockets.track_inprogress():
                await self._read(channel, viewer)
        finally:
            self._audience.remove(viewer)
            self._reading.remove(done)
            done.set_result(None)
            code = viewer.feed.closed_with
            self._gauges.app_closed.labels(code.name.lower() if code else "gone").inc()
            await viewer.feed.finish()

    async def close(self, seconds: float) -> None:
        """Send every page off to reconnect, and let the requests in hand finish."""
        self._is_closed = True
        for viewer in self._audience:
            viewer.feed.close(Close.RESTARTING)
        if self._reading:
            await asyncio.wait(self._reading, timeout=seconds)

    async def _admit(self, channel: Channel, visitor: Visitor) -> Viewer | Close:
        person_id = visitor.user.id
        if not self._allowance.admits(person_id):
            return Close.TOO_FAST
        try:
            person = await self._people.get(person_id)
            asked_for, refusal = await self._asked_for(visitor)
            await self._tables.wake(person_id)
        except Unavailable:
            return Close.FAILED
        if self._is_closed or person_id in self._people.banned:
            return Close.RESTARTING if self._is_closed else Close.BANNED
        viewer = Viewer(channel, visitor, person, self._people, self._attention, self._screens.draw)
        table = self._first_table(visitor, asked_for)
        self._audience.add(viewer, table)
        viewer.is_learning = visitor.table == requests.LESSON and table is None
        # After a rematch, the address that opened the page still names the match before.
        if refusal and not (table and table.state.rematch_of):
            _refuse(viewer, refusal)
        return viewer

    def _first_table(self, visitor: Visitor, asked_for: TableHandle | None) -> TableHandle | None:
        person = visitor.user.id
        seats = self._tables.seats_of(person)
        if asked_for:
            return next((one for one in seats if _follows(one.state, asked_for.state)), asked_for)
        if visitor.table in _NO_TABLE:
            return self._tables.seat_of(person)
        return min(
            seats or self._tables.tables_of(person),
            key=lambda one: (one.state.holding.value, not news.is_waiting_for(one.state, person)),
            default=None,
        )

    async def _asked_for(self, visitor: Visitor) -> tuple[TableHandle | None, Declined | None]:
        if visitor.table in ("", *_NO_TABLE):
            return None, None
        try:
            return await self._handlers.table_for(visitor.user.id, visitor.table), None
        except Declined as refusal:
            return None, refusal

    async def _read(self, channel: Channel, viewer: Viewer) -> None:
        frames = InMemoryBucket([MOST_FRAMES])
        while (text := await channel.receive()) is not None and not viewer.feed.closed_with:
            is_useful = viewer.heard_pulse() if text == PULSE else await self._take(viewer, text)
            if not is_useful:
                now = round(time.monotonic() * 1000)
                frames.leak(now)
                if not frames.put(RateItem("", now)):
                    viewer.feed.close(Close.TOO_FAST)
            if viewer.feed.closed_with:
                return

    async def _take(self, viewer: Viewer, text: str) -> bool:
        """Handle one request. Returns whether it made a move."""
        if not viewer.feed.answers_pulses:
            viewer.heard_instead_of_pulse()
        try:
            request = requests.REQUEST.validate_json(text)
        except ValidationError:
            _refuse(viewer, Declined("live-bad-request"))
            viewer.feed.redraw()
            return False
        kind = "move" if isinstance(request, requests.Move) else request.type
        try:
            if kind not in _UNMETERED and not self._allowance.admits(viewer.person.id):
                raise Declined("slow-down")
            is_elsewhere = kind in _ELSEWHERE or isinstance(request, requests.Browse)
            touch = nullcontext() if is_elsewhere else viewer.touching()
            with self._gauges.app_latency.time(), touch:
                await self._handlers.handle(viewer, request)
        except Exception as error:
            _refuse(viewer, explained(error))
            # A refused Última gets no new screen. A client that presses whenever it sees one card
            # would press again at each.
            if not (isinstance(request, requests.Move) and request.move == "ultima"):
                viewer.feed.redraw()
            return False
        return kind == "move"


def _follows(table: TableView, earlier: TableView) -> bool:
    """Whether someone at this table has moved on from that one's result."""
    has_played_since = not table.is_slow and table.saved_at > earlier.saved_at
    return bool(earlier.ending) and (table.rematch_of == earlier.id or has_played_since)


def _refuse(viewer: Viewer, refusal: Declined) -> None:
    key = _REWORDED.get(refusal.key, refusal.key)
    viewer.toast(viewer.say.plain(key, **refusal.arguments), is_refusal=True)
