"""The open pages as an audience of every table: which page shows which, and when it is stale."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cachetools import TTLCache

from core.kinds import Holding
from tgbot.app import news
from tgbot.app.frames import Close
from tgbot.app.recent import Recent
from tgbot.app.viewer import Viewer
from tgbot.features.askers import LeftGroup
from tgbot.features.quick import QueueChanged, QuickQueue, WaitChanged
from tgbot.features.talk import EMOJI, Remarked
from tgbot.tables import naming
from tgbot.tables.audience import TableChanged, TableHandle, TableIdle, Tables
from tgbot.tables.declined import Declined
from tgbot.tables.people import People, PersonChanged
from tgbot.tables.view import TableView

PAGES_PER_PERSON = 4
# A table is kept a while for a page that is cut off, which may return to find its result.
RESULTS_KEPT, RESULTS_KEPT_SECONDS = 1000, 120


@dataclass(eq=False)
class Audience:
    _tables: Tables
    _people: People
    _queue: QuickQueue

    def __post_init__(self) -> None:
        # Each person's pages, oldest first.
        self._of: dict[int, list[Viewer]] = {}
        # The pages by the id of the table that they show. Those at home are under None.
        self._at: dict[str | None, set[Viewer]] = {}
        self._cut_off_from: TTLCache[str, TableHandle] = TTLCache(
            RESULTS_KEPT, RESULTS_KEPT_SECONDS
        )
        self.recent = Recent()

    def __iter__(self) -> Iterator[Viewer]:
        return iter([viewer for viewers in self._of.values() for viewer in viewers])

    def of(self, person: int) -> Sequence[Viewer]:
        return self._of.get(person, ())

    def add(self, viewer: Viewer, table: TableHandle | None) -> None:
        """Past the limit, the person's oldest page is closed, since it is likeliest to be dead."""
        own = self._of.setdefault(viewer.person.id, [])
        own.append(viewer)
        for oldest in own[:-PAGES_PER_PERSON]:
            oldest.feed.close(Close.OPENED_ELSEWHERE)
        self.show(viewer, table)

    def remove(self, viewer: Viewer) -> None:
        self._unlist(viewer)
        self._of[viewer.person.id].remove(viewer)
        if not self._of[viewer.person.id]:
            del self._of[viewer.person.id]
        if viewer.table:
            self._cut_off_from[viewer.table.state.id] = viewer.table
        viewer.leave()

    def show(self, viewer: Viewer, table: TableHandle | None) -> None:
        person, left = viewer.person.id, viewer.table and viewer.table.state
        if left and left.ending:
            self.recent.drop(person, lambda one: one.id == left.id)
        if table:
            self.recent.note_arrival(person, table)
        self._unlist(viewer)
        viewer.turn_to(table)
        self._at.setdefault(viewer.table_id, set()).add(viewer)

    def find(self, table_id: str, person: int) -> TableHandle:
        """An open table, or a result that a page has just shown or listed. Raises Declined."""
        viewer = next(iter(self._at.get(table_id, ())), None)
        table = (
            self._tables.by_id(table_id)
            or (viewer and viewer.table)
            or self._cut_off_from.get(table_id)
            or next((one for one in self.recent.of(person) if one.state.id == table_id), None)
        )
        if not (table and table.state.version) or (table.state.ending and table.state.is_lobby):
            raise Declined("table-closed")
        return table

    def follow_talk(self, said: Remarked) -> None:
        table, seat, phrase = said
        for viewer in self._at.get(table.id, ()):
            player = table.player(viewer.person.id)
            if not viewer.person.stored.is_muted or (player and player.seat == seat):
                text = viewer.say.plain(f"phrase-{phrase}")
                viewer.feed.note(
                    {"type": "reaction", "seat": seat, "emoji": EMOJI[phrase], "text": text}
                )

    def follow(self, change: TableChanged) -> None:
        table, before, after = change
        if after.ending:
            table.release(self)
        were_there, are_there = before.attending, after.attending
        on_screen = list(self._at.get(after.id, ()))
        for viewer in on_screen:
            self._follow_on_screen(viewer, table, were_there - are_there)
        for person in were_there | are_there:
            for viewer in self.of(person):
                if viewer not in on_screen:
                    self._follow_from_afar(viewer, change)
        if after.rematch_of and (before.is_lobby or not before.version or after.ending):
            self._redraw_at(after.rematch_of)

    def follow_wait(self, change: WaitChanged) -> None:
        for viewer in self.of(change.person.id):
            if change.end and change.end.is_unexpected:
                viewer.toast(viewer.say.plain(f"quick-{change.end}"))
            viewer.feed.redraw()

    def follow_queue(self, _: QueueChanged) -> None:
        for viewer in self._at.get(None, ()):
            if self._queue.status(viewer.person.id):
                viewer.feed.redraw()

    def follow_person(self, change: PersonChanged) -> None:
        person = change.person.id
        for viewer in self.of(person):
            if person in self._people.banned:
                viewer.feed.close(Close.BANNED)
            viewer.feed.redraw()
        for table in self._tables.involving(person):
            self._redraw_at(table.state.id)

    def follow_members(self, left: LeftGroup) -> None:
        """Someone who leaves a group stops watching its tables. `Groups` deals with their seat."""
        group_id, person = left

        def is_watched_there(table: TableView) -> bool:
            return bool(
                table.group and table.group.id == group_id and person not in table.attending
            )

        self.recent.drop(person, is_watched_there)
        for viewer in self.of(person):
            if viewer.table and is_watched_there(viewer.table.state):
                viewer.toast(viewer.say.plain("not-a-member"))
                self.show(viewer, None)
            viewer.feed.redraw()

    def let_sleep(self, idle: TableIdle) -> None:
        """Keep a table awake while a page shows it or lists it."""
        table, state = idle.table, idle.table.state
        is_wanted = state.id in self._at or any(one in self._of for one in state.seated)
        (table.hold if is_wanted else table.release)(self)

    def _redraw_at(self, table_id: str) -> None:
        for viewer in self._at.get(table_id, ()):
            viewer.feed.redraw()

    def _follow_on_screen(self, viewer: Viewer, table: TableHandle, gone: set[int]) -> None:
        state, person = table.state, viewer.person.id
        if person in gone or (state.is_lobby and state.ending):
            self.show(viewer, None)
            if person in gone and not news.removal(state, person):
                _toast(viewer, table, viewer.say.plain("live-seat-gone"))
            else:
                self._tell(viewer, table)
        viewer.feed.redraw()

    def _follow_from_afar(self, viewer: Viewer, change: TableChanged) -> None:
        """A new seat or a deal may turn the page to that table. Other news comes as a toast."""
        (table, before, after), person = change, viewer.person.id
        is_new = not before.version or person not in before.seated
        is_dealt = before.is_lobby and not after.is_lobby
        if person in after.seated and (is_new or is_dealt) and _may_turn(viewer, after):
            self.show(viewer, table)
            return
        was = news.news(before, table.people, person, viewer.say) if before.version else None
        now = news.news(after, table.people, person, viewer.say)
        if now != was and (person in after.attending or news.removal(after, person)):
            self._tell(viewer, table)
        if now != was or _as_listed(before, person) != _as_listed(after, person) or before.is_lobby:
            viewer.feed.redraw()

    def _tell(self, viewer: Viewer, table: TableHandle) -> None:
        """A toast passes, so home goes on listing a table that is no longer theirs."""
        state, person = table.state, viewer.person.id
        if text := news.news(state, table.people, person, viewer.say):
            _toast(viewer, table, text)
            if state.ending or person not in state.attending:
                self.recent.keep(person, table)

    def _unlist(self, viewer: Viewer) -> None:
        if others := self._at.get(viewer.table_id):
            others.discard(viewer)
            if not others:
                del self._at[viewer.table_id]


def _may_turn(viewer: Viewer, to: TableView) -> bool:
    """Only a more pressing table takes the page from one that is still open."""
    shown = viewer.table and viewer.table.state
    if not shown or shown.ending or to.holding is Holding.LIVE:
        return True
    return (to.holding, shown.holding) == (Holding.PRIVATE, Holding.SLOW)


def _toast(viewer: Viewer, table: TableHandle, text: str) -> None:
    viewer.toast(f"{naming.name_in_private(table.state, table.people, viewer.say)}\n{text}")


def _as_listed(table: TableView, person: int) -> object:
    return bool(table.version), table.seated, table.person_on_turn == person
