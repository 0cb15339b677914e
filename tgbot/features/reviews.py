"""Reviews of finished matches, for their own players, worked out while the tables play on."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from cachetools import LRUCache

from core import outcome as outcomes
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
    # What the match counted as for them. Leaving or a forfeit overrules the cards.
    outcome: outcomes.Verdict | None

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
        self._under_way: dict[str, asyncio.Task[Review | None]] = {}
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
        if review is None:
            raise Declined("replay-outdated")
        seat = match.people.index(person)
        outcome = match.outcome.verdicts[seat] if match.outcome else None
        names = seat_names_in(match, await self._progress.players_of(match, say), say)
        return Reviewed(match_id, review, seat, names, outcome)

    async def form(self, person: int) -> list[Grade]:
        """How well they chose in each of their last matches that can be judged, oldest first."""
        grades = []
        # The rest of /stats must not hang on a slow review, or on a damaged record.
        with suppress(TimeoutError, *matches.DAMAGE):
            async with self._database.read() as connection:
                recent = await matches.recent_of(connection, person, FORM_MATCHES)
            async with asyncio.timeout(FORM_SECONDS):
                for match in recent:
                    if by_seat := await self._grades_in(match):
                        grades.append(by_seat[match.people.index(person)])
        return [grade for grade in reversed(grades) if grade.choices]

    async def _grades_in(self, match: FinishedMatch) -> tuple[Grade, ...]:
        if match.id not in self._grades and can_judge(match.record.teams, match.record.rules):
            await self._review(match)
        return self._grades.get(match.id, ())

    async def _review(self, match: FinishedMatch) -> Review | None:
        """None if a rule has been corrected since, so that its moves no longer fit."""
        if match.id in self._kept:
            return self._kept[match.id]
        # A table's players often ask together, and then wait for the same work.
        if match.id not in self._under_way:
            task = self._under_way[match.id] = asyncio.create_task(self._work_out(match))
            task.add_done_callback(lambda _: self._under_way.pop(match.id))
        return await asyncio.shield(self._under_way[match.id])

    async def _work_out(self, match: FinishedMatch) -> Review | None:
        """On the event loop, in short stretches. A thread would hold each move up at every step."""
        if can_judge(match.record.teams, match.record.rules):
            await asyncio.to_thread(import_module, "core.review.judge")  # Slow, the first time.
        work, review = reviewing(match.record), None
        with suppress(Refused):
            while review is None:
                async with self._one_stretch_at_a_time:
                    review = next(work)
                    await asyncio.sleep(PAUSE_SECONDS)
            self._kept[match.id] = review
        self._grades[match.id] = tuple(one.grade for one in (review and review.verdicts) or ())
        return review
