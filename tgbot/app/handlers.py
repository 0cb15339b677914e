"""A page's request comes in, and the action or command that it stands for goes out."""

import secrets
from contextlib import suppress
from dataclasses import dataclass

from core.kinds import Holding
from core.refusals import Refused
from tgbot.app import requests
from tgbot.app.audience import Audience
from tgbot.app.browsing import Browsing
from tgbot.app.lesson import Lessons
from tgbot.app.review import replay_frame, review_frame
from tgbot.app.viewer import Viewer
from tgbot.features.invitations import Invitations
from tgbot.features.quick import QuickQueue
from tgbot.features.rematches import Rematches
from tgbot.features.reviews import Reviews
from tgbot.features.seating import AlreadySeated, Seating
from tgbot.features.talk import Talk
from tgbot.tables import naming
from tgbot.tables.audience import TableHandle, Tables, hint_for
from tgbot.tables.commands import TableCommand
from tgbot.tables.commands.arranging import SetComputers, SetMode, TakeSide
from tgbot.tables.commands.options import AllowLatecomers
from tgbot.tables.commands.playing import MakeMove, PressUltima
from tgbot.tables.commands.seating import ComeBack
from tgbot.tables.commands.votes import End, Kick, WithdrawVote
from tgbot.tables.declined import Declined
from tgbot.tables.view import TableView

_Command = requests.Side | requests.Mode | requests.Computers | requests.Remove | requests.Vote
_AtTable = _Command | requests.React | requests.Mute | requests.Latecomers | requests.Hint


@dataclass(eq=False)
class Handlers:
    _audience: Audience
    _tables: Tables
    _seating: Seating
    _rematches: Rematches
    _invitations: Invitations
    _queue: QuickQueue
    _reviews: Reviews
    _browsing: Browsing
    _lessons: Lessons
    _talk: Talk

    async def handle(self, viewer: Viewer, request: requests.Request) -> None:
        """Raises Refused or Declined to say no."""
        if isinstance(request, requests.Browse):
            viewer.feed.note(await self._browsing.answer(viewer, request))
            return
        match request:
            case requests.Move():
                await (self._lessons.move if viewer.is_learning else self._move)(viewer, request)
            case requests.Front():
                viewer.set_front(request.front)
            case requests.Plain():
                await self._plain(viewer, request)
            case requests.Show():
                self._audience.show(viewer, await self.table_for(viewer.person.id, request.table))
            case requests.Open():
                self._audience.show(viewer, await self._open(viewer, request))
            case requests.Go():
                await self._go(viewer, request)
            case requests.Review() | requests.Replay():
                await self._review(viewer, request)
            case _:
                await self._at_table(viewer, request)

    async def table_for(self, person: int, table_id: str) -> TableHandle:
        async with self._tables.awake(table_id):
            await self._seating.check_may_watch(person, self._audience.find(table_id, person).state)
            return self._audience.find(table_id, person)

    async def _at_table(self, viewer: Viewer, request: _AtTable) -> None:
        person = viewer.person
        match request:
            case requests.React():
                with suppress(Declined, Refused):
                    await self._talk.say(person.id, viewer.on_screen, request.phrase)
            case requests.Mute():
                await viewer.store()
                await self._talk.mute(person, muted=request.muted)
                viewer.toast(
                    viewer.say.plain("phrases-muted" if request.muted else "phrases-unmuted")
                )
            case requests.Latecomers(allowed=allowed):
                await viewer.on_screen.submit(AllowLatecomers(person.id, allowed))
                key = "latecomers-allowed" if allowed else "latecomers-barred"
                viewer.toast(viewer.say.plain(key))
            case requests.Hint():
                hint = hint_for(viewer.on_screen.state, person.id, request.turn)
                viewer.hint = request.turn, hint
                viewer.feed.redraw()
            case _:
                table = viewer.on_screen
                await table.submit(_command(request, table, viewer))

    async def _plain(self, viewer: Viewer, request: requests.Plain) -> None:
        match request.type:
            case "ping":
                viewer.feed.note({"type": "pong"})
            case "allow":
                viewer.allows_messages = True
                viewer.feed.redraw()
            case "start":
                await self._seating.start(viewer.person.id, viewer.on_screen)
            case "back":
                await viewer.on_screen.submit(ComeBack(viewer.person.id))

    async def _move(self, viewer: Viewer, request: requests.Move) -> None:
        table, person = viewer.on_screen, viewer.person
        if request.table not in (None, table.state.id):
            raise Declined("live-too-late")
        await self._seating.come_back(person.id, table)
        if request.move == "ultima":
            press_id = f"app:{request.id or secrets.token_hex(8)}"
            change = await table.submit(PressUltima(person.id, press_id, was_warned=request.warned))
            if not change.after.events_since(change.before):
                raise Declined(_why_for_nothing(change.after, person.id))
            return
        action = request.action
        if request.turn is None:
            raise Declined("live-too-late")
        await table.submit(MakeMove(person.id, request.turn, action))

    async def _open(self, viewer: Viewer, request: requests.Open) -> TableHandle:
        if request.type == "invite":
            return await self._invitations.open(viewer, individual=request.individual)
        private = self._tables.seat_of(viewer.person.id, Holding.PRIVATE)
        is_waiting = private is not None and not private.state.is_lobby
        try:
            table = await self._seating.play(
                viewer, individual=request.individual and not is_waiting
            )
        except AlreadySeated as refusal:
            self._audience.show(viewer, refusal.table)
            raise
        if is_waiting and table is private:
            viewer.toast(viewer.say.plain("live-taken-up"))
        return table

    async def _go(self, viewer: Viewer, request: requests.Go) -> None:
        """The audience turns their pages to a new seat, so only home is shown from here."""
        person = viewer.person
        match request.type:
            case "learn":
                self._lessons.start_over(person.id)
            case "cancel":
                await self._queue.cancel(person.id)
                viewer.feed.redraw()
            case "quick":
                await viewer.reach()
                await self._queue.join(person)
            case "rivals":
                await self._queue.join_as_pair(person.id, viewer.on_screen)
            case "join":
                await self._seating.join(viewer, viewer.on_screen.state.id, was_there=True)
            case "leave":
                await self._seating.leave(person.id, viewer.on_screen)
            case "rematch":
                await self._rematches.ask_for(viewer, viewer.on_screen.state.id)
        is_waiting = request.type in ("quick", "rematch") and self._queue.status(person.id)
        if is_waiting or request.type in ("home", "leave", "learn"):
            self._audience.show(viewer, None)
            viewer.is_learning = request.type == "learn"

    async def _review(self, viewer: Viewer, request: requests.Review | requests.Replay) -> None:
        say, is_opening = viewer.say, request.type == "review"
        found = await self._reviews.of(viewer.person.id, request.match, say, is_opening=is_opening)
        if request.type == "review":
            viewer.feed.note(review_frame(say, found))
        else:
            viewer.feed.note(replay_frame(found, request.number))


def _command(request: _Command, table: TableHandle, viewer: Viewer) -> TableCommand:
    person = viewer.person.id
    match request:
        case requests.Side():
            return TakeSide(person, request.team)
        case requests.Mode():
            return SetMode(person, request.individual)
        case requests.Computers():
            return SetComputers(person, request.count)
        case requests.Remove():
            return Kick(person, _guest_at(table.state, person, request.seat))
        case requests.Vote():
            return _answer(request, table, viewer)


def _answer(request: requests.Vote, table: TableHandle, viewer: Viewer) -> TableCommand:
    """The vote must still be open, or a late answer would begin another."""
    state, person = table.state, viewer.person.id
    names = naming.names_at(state, table.people, viewer.say)
    targets = {names.get(vote.target or 0): vote.target for vote in state.votes}
    if request.target not in targets:
        raise Declined("live-too-late")
    target = targets[request.target]
    if request.type == "withdraw":
        return WithdrawVote(person, target)
    return End(person, asked_in=state.round) if target is None else Kick(person, target)


def _why_for_nothing(table: TableView, person: int) -> str:
    seen = table.match.view_for(person)
    if seen.would_catch_partner:
        return "live-ultima-partner"
    return "ultima-too-soon" if seen.exposed else "ultima-missed"


def _guest_at(table: TableView, host: int, seat: int) -> int:
    if host != table.host:
        raise Declined("host-only")
    if not (guest := dict(enumerate(table.lobby.seats)).get(seat)):
        raise Declined("kick-not-seated")
    return guest
