"""A request comes in, and one command goes out."""

import secrets
import time

from cachetools import TTLCache

from core.actions import parse_action
from tgbot.app import requests
from tgbot.app.audience import Audience
from tgbot.app.seating import Seating
from tgbot.app.viewer import Viewer
from tgbot.tables.audience import TableHandle
from tgbot.tables.capacity import Capacity
from tgbot.tables.commands import TableCommand
from tgbot.tables.commands.arranging import SetComputers, SetMode, Start, TakeSide
from tgbot.tables.commands.playing import MakeMove, PressUltima
from tgbot.tables.commands.seating import ComeBack
from tgbot.tables.commands.votes import Kick
from tgbot.tables.declined import Declined
from tgbot.tables.view import TableView

REACTION_SECONDS = 2.0
MAX_REACTING = 50_000


class Handlers:
    def __init__(self, audience: Audience, seating: Seating, capacity: Capacity) -> None:
        self._audience = audience
        self._seating = seating
        self._capacity = capacity
        self._reacted: TTLCache[int, bool] = TTLCache(MAX_REACTING, REACTION_SECONDS)

    async def handle(self, viewer: Viewer, request: requests.Request) -> None:
        """Raises Refused or Declined to say no."""
        match request:
            case requests.Move():
                await _move(viewer, request)
            case requests.Front():
                viewer.set_front(request.front)
            case requests.React():
                self._react(viewer, request)
            case requests.Plain(type="ping"):
                viewer.feed.note({"type": "pong"})
            case requests.Plain(type="allow"):
                viewer.allows_messages = True
                viewer.feed.redraw()
            case requests.Show() | requests.Open() | requests.Go():
                await self._go(viewer, request)
            case _:
                table = _on_screen(viewer)
                if request.type == "start":
                    self._capacity.check(waking=table.state)
                await table.submit(_command(request, table.state, viewer.person.id))

    async def _go(
        self, viewer: Viewer, request: requests.Show | requests.Open | requests.Go
    ) -> None:
        seating = self._seating
        match request:
            case requests.Show():
                self._audience.show(
                    viewer, await seating.table_for(viewer.person.id, request.table)
                )
            case requests.Open(type="play"):
                await seating.play(viewer, individual=request.individual)
            case requests.Open():
                await seating.invite(viewer, individual=request.individual)
            case requests.Go(type="home"):
                self._audience.show(viewer, None)
            case requests.Go(type="quick"):
                await seating.wait(viewer)
            case requests.Go(type="cancel"):
                await seating.stop_waiting(viewer)
            case requests.Go(type="join"):
                await seating.join(viewer, _on_screen(viewer))
            case requests.Go(type="leave"):
                await seating.leave(viewer, _on_screen(viewer))
            case requests.Go(type="rematch"):
                await seating.rematch(viewer, _on_screen(viewer))

    def _react(self, viewer: Viewer, request: requests.React) -> None:
        table, person = viewer.table and viewer.table.state, viewer.person.id
        player = table.match.player(person) if table and not table.is_lobby else None
        if table and player and player.holds_seat and person not in self._reacted:
            self._reacted[person] = True
            self._audience.tell_all_at(
                table, {"type": "reaction", "seat": player.seat, "emoji": request.emoji}
            )


async def _move(viewer: Viewer, request: requests.Move) -> None:
    table, person = _on_screen(viewer), viewer.person
    if request.table not in (None, table.state.id):
        raise Declined("live-too-late")
    # Should they go back to the chat now, a turn there can wait a moment before it rings.
    person.last_active = time.monotonic()
    if table.state.is_away(person.id):  # As with any button of their match in the chat.
        await table.tell(ComeBack(person.id))
    if request.move == "ultima":
        press_id = f"app:{request.id or secrets.token_hex(8)}"
        change = await table.submit(PressUltima(person.id, press_id, was_warned=request.warned))
        if not change.after.events_since(change.before):
            raise Declined(_why_for_nothing(change.after, person.id))
        return
    try:
        action = parse_action(request.move)
    except ValueError:
        raise Declined("refused-not-allowed") from None
    if request.turn is None:
        raise Declined("live-too-late")
    await table.submit(MakeMove(person.id, request.turn, action))


def _command(request: requests.Typed, table: TableView, person: int) -> TableCommand:
    match request:
        case requests.Side():
            return TakeSide(person, request.team)
        case requests.Mode():
            return SetMode(person, request.individual)
        case requests.Computers():
            return SetComputers(person, request.count)
        case requests.Remove():
            return Kick(person, _guest_at(table, person, request.seat))
    return Start(person) if request.type == "start" else ComeBack(person)


def _why_for_nothing(table: TableView, person: int) -> str:
    seen = table.match.view_for(person)
    if seen.would_catch_partner:
        return "live-ultima-partner"
    return "ultima-too-soon" if seen.exposed else "live-ultima-missed"


def _on_screen(viewer: Viewer) -> TableHandle:
    if viewer.table is None:
        raise Declined("not-playing")
    return viewer.table


def _guest_at(table: TableView, host: int, seat: int) -> int:
    if host != table.host:
        raise Declined("host-only")
    if not (guest := dict(enumerate(table.lobby.seats)).get(seat)):
        raise Declined("kick-not-seated")
    return guest
