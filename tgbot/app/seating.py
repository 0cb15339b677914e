"""To a table and away from it: being shown one, opening, joining, leaving, and a rematch."""

from collections.abc import Callable

from tgbot.app.audience import Audience, concerned
from tgbot.app.chats import Chats
from tgbot.app.viewer import Viewer
from tgbot.features.invitations import Invitations
from tgbot.features.quick import QuickQueue
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.seating import Join, Leave
from tgbot.tables.declined import Declined
from tgbot.tables.opening import Opening
from tgbot.tables.registry import Registry


class Seating:
    """A new seat needs no showing here: the audience brings its holder's pages to it."""

    def __init__(
        self,
        tables: Registry,
        opening: Opening,
        invitations: Invitations,
        queue: QuickQueue,
        audience: Audience,
        chats: Chats,
        calendar: Callable[[], float],
    ) -> None:
        self._tables = tables
        self._opening = opening
        self._invitations = invitations
        self._queue = queue
        self._audience = audience
        self._chats = chats
        self._calendar = calendar

    async def table_for(self, person: int, table_id: str) -> TableHandle:
        """One of their own, or of a group that they are in. Anyone may know its id."""
        await self._tables.wake(table_id)
        table = self._find(table_id)
        if person in concerned(table.state):
            return table
        if table.state.group is None:
            raise Declined("table-closed")  # A stranger learns nothing of a private one.
        await self._chats.require_member(table.state.group, person, was_there=False)
        await self._tables.wake(table_id)
        return self._find(table_id)

    async def play(self, viewer: Viewer, *, individual: bool) -> None:
        if table := self._tables.seat_of(viewer.person.id):
            self._audience.show(viewer, table)
            if not table.state.traits.is_alone:
                raise Declined("live-seated-here")
            return
        await self._meet(viewer)
        await self._opening.solo(viewer.person, individual=individual)

    async def invite(self, viewer: Viewer, *, individual: bool) -> None:
        await self._meet(viewer)
        table = await self._invitations.open(viewer.person, individual=individual)
        self._audience.show(viewer, table)

    async def wait(self, viewer: Viewer) -> None:
        await self._meet(viewer)
        await self._queue.join(viewer.person)
        if self._queue.status(viewer.person.id):
            self._audience.show(viewer, None)

    async def stop_waiting(self, viewer: Viewer) -> None:
        if not await self._queue.cancel(viewer.person.id):
            viewer.feed.redraw()

    async def join(self, viewer: Viewer, table: TableHandle) -> None:
        person, state = viewer.person.id, table.state
        if state.group and person not in state.guests:
            await self._chats.require_member(state.group, person, was_there=True)
        self._opening.check_seat(table, person)
        await self._meet(viewer)
        await table.submit(Join(person))

    async def leave(self, viewer: Viewer, table: TableHandle) -> None:
        await table.submit(Leave(viewer.person.id))
        self._audience.show(viewer, None)

    async def rematch(self, viewer: Viewer, table: TableHandle) -> None:
        person, state = viewer.person, table.state
        if state.has_strangers:
            await self.wait(viewer)
            return
        last = await self._opening.match_to_repeat(state.id, person.id, self._calendar())
        is_invited = state.traits.has_host or person.id in state.guests
        if state.group and not is_invited:
            await self._chats.require_member(state.group, person.id, was_there=True)
            await self._chats.require_welcome(state.group)
        await self._meet(viewer)
        if is_invited:
            await self._invitations.rematch(last, person)
        else:
            await self._opening.check_rematch(last, person.id)
            opened = await self._opening.rematch(last, person, state.title, seated=True)
            await self._chats.announce(opened.state)

    def _find(self, table_id: str) -> TableHandle:
        table = self._tables.by_id(table_id) or self._audience.lately_shown(table_id)
        if (
            table is None
            or not table.state.version
            or (table.state.ending and table.state.is_lobby)
        ):
            raise Declined("table-closed")
        return table

    async def _meet(self, viewer: Viewer) -> None:
        """Only a seat stores someone, so a page that reconnects cannot undo an erasure."""
        if not (viewer.person.is_reachable or viewer.allows_messages):
            raise Declined("live-needs-chat")
        user = viewer.visitor.user
        await self._chats.meet(user.id, user.first_name, user.language_code)
