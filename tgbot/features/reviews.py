"""Reviews of finished matches, for their own players, worked out while the tables play on."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from cachetools import LRUCache

from core.refusals import Refused
from core.review.review import Review, reviewing
from core.review.verdicts import Grade, Verdict, can_judge
from storage import matches
from storage.database import Database
from storage.matches import FinishedMatch
from tgbot.features.progress import Progress
from tgbot.locales import Say
from tgbot.tables.declined import Declined
from tgbot.tables.naming import seat_names_in
from tgbot.tables.throttle import Throttle

REVIEWS_PER_MINUTE = 30
# Of all the reviews in memory together: about three hundred usual matches.
MOVES_KEPT = 50_000
GRADES_KEPT = 10_000
# After each stretch of a review, so that whatever the tables have waiting goes first.
PAUSE_SECONDS = 0.002
# /stats looks at so many matches, and reviews no further one once it has waited this long.
FORM_MATCHES = 10
FORM_SECONDS = 1.5


class Reviewed(NamedTuple):
    """A review as one of its players is given it."""

    match_id: str
    review: Review
    seat: int
    names: Sequence[str]

    @property
    def verdict(self) -> Verdict | None:
        return self.review.verdicts[self.seat] if self.review.verdicts else None


@dataclass(eq=False)
class Reviews:
    _database: Database
    _progress: Progress

    def __post_init__(self) -> None:
        self._openings = Throttle(REVIEWS_PER_MINUTE)
        # These hold seats and no people, so an erasure or a new name changes nothing in them.
        self._kept = LRUCache[str, Review](MOVES_KEPT, lambda one: min(one.length, MOVES_KEPT))
        self._grades = LRUCache[str, tuple[Grade, ...]](GRADES_KEPT)
        self._under_way: dict[str, asyncio.Task[Review]] = {}
        self._one_stretch_at_a_time = asyncio.Lock()

    async def of(self, person: int, match_id: str, say: Say, *, is_opening: bool) -> Reviewed:
        """Raises Declined unless it is over, and theirs. Going through one that is open is free."""
        async with self._database.read() as connection:
            match = await matches.by_id(connection, match_id)
        if match is None:
            raise Declined("review-missing")
        if person not in match.people:
            raise Declined("review-not-yours")
        if (is_opening or match_id not in self._kept) and not self._openings.admits(person):
            raise Declined("review-too-often", limit=REVIEWS_PER_MINUTE)
        review = await self._review(match)
        names = seat_names_in(match, await self._progress.players_of(match, say), say)
        return Reviewed(match_id, review, match.people.index(person), names)

    async def form(self, person: int) -> list[Grade]:
        """How well they chose in each of their last matches that can be judged, oldest first."""
        async with self._database.read() as connection:
            recent = await matches.recent_of(connection, person, FORM_MATCHES)
        grades, deadline = [], time.monotonic() + FORM_SECONDS
        for match in (one for one in recent if can_judge(one.record.teams, one.record.rules)):
            if match.id not in self._grades:
                try:
                    await asyncio.wait_for(self._review(match), deadline - time.monotonic())
                except TimeoutError:
                    break
                except Declined:
                    continue
            grades.append(self._grades[match.id][match.people.index(person)])
        return [grade for grade in reversed(grades) if grade.choices]

    async def _review(self, match: FinishedMatch) -> Review:
        """A table's players often ask together, and then wait for the same work."""
        if match.id not in self._kept and match.id not in self._under_way:
            task = self._under_way[match.id] = asyncio.create_task(self._work_out(match))
            task.add_done_callback(lambda _: self._under_way.pop(match.id))
        review = self._kept.get(match.id) or await asyncio.shield(self._under_way[match.id])
        if review.verdicts:
            self._grades[match.id] = tuple(verdict.grade for verdict in review.verdicts)
        return review

    async def _work_out(self, match: FinishedMatch) -> Review:
        """On the event loop, in short stretches. A thread would hold each move up at every step."""
        if can_judge(match.record.teams, match.record.rules):
            await asyncio.to_thread(import_module, "core.review.judge")  # Slow, the first time.
        work, review = reviewing(match.record), None
        try:
            while review is None:
                async with self._one_stretch_at_a_time:
                    review = next(work)
                    await asyncio.sleep(PAUSE_SECONDS)
        except Refused:
            raise Declined("replay-outdated") from None
        self._kept[match.id] = review
        return review
