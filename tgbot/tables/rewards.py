"""Paying for each closed match, once, however many tries it takes."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from core.match import Match
from core.players import Presence
from core.progress.gain import Gain
from storage import matches
from storage.database import Database
from storage.errors import Unavailable
from storage.matches import ClosedMatch
from storage.progress import ledger
from tgbot.tables.commands.upkeep import Rewarded
from tgbot.tables.registry import Registry
from tgbot.tables.retries import Job, keep_trying
from tgbot.tables.running import Change, RunningTable
from tgbot.tables.table import Table

# Told of each closed match, by its id, and again if it fails or the process dies first.
Follower = Callable[[str, Match], Awaitable[None]]


class Rewards:
    def __init__(self, database: Database, tables: Registry, calendar: Callable[[], float]) -> None:
        self.followers: list[Follower] = []
        self._calendar = calendar
        self._database = database
        self._tables = tables
        self._one_at_a_time = asyncio.Lock()
        self._working: set[asyncio.Task[None]] = set()

    def follow(self, _: RunningTable, change: Change) -> None:
        table = change.after
        if table.awaits_rewards:
            self._start(table.id)
        elif not (table.ending or table.is_lobby) and _has_new_leaver(change):
            self._keep_at(f"Recording who left match {table.id}", partial(self._charge, table))

    async def resume(self) -> None:
        """Once the tables are restored: take up what has outlived its table unpaid."""
        async with self._database.read() as connection:
            unpaid = await matches.closed_ids(connection)
        for match_id in unpaid:
            table = self._tables.by_id(match_id)
            if not (table and table.state.awaits_rewards):
                self._start(match_id)

    async def caught_up(self) -> None:
        """Wait until all that is owed so far has been tried."""
        async with self._one_at_a_time:
            pass

    async def close(self, seconds: float) -> None:
        if working := list(self._working):
            await asyncio.wait(working, timeout=seconds)
            for task in working:
                task.cancel()

    def _start(self, match_id: str) -> None:
        self._keep_at(f"Paying for match {match_id}", partial(self._pay_or_put_off, match_id))

    def _keep_at(self, name: str, job: Job) -> None:
        async def in_turn() -> None:
            async with self._one_at_a_time:
                await job()

        task = asyncio.create_task(keep_trying(name, in_turn))
        self._working.add(task)
        task.add_done_callback(self._working.discard)

    async def _charge(self, table: Table) -> None:
        """A leaver's loss counts at once. Should this be lost, the closing records it."""
        group_id = table.group.id if table.group else None
        async with self._database.write() as connection:
            await ledger.charge_leavers(
                connection, table.id, table.match, group_id, self._calendar()
            )

    async def _pay_or_put_off(self, match_id: str) -> None:
        try:
            await self._pay(match_id)
        except Unavailable:
            raise
        except Exception:
            # Neither the result nor a tournament waits for what may take the host's attention.
            await self._report(match_id, {})
            async with self._database.read() as connection:
                closed = await matches.load_closed(connection, match_id)
            await self._pass_on(match_id, closed)
            raise

    async def _pay(self, match_id: str) -> None:
        """Each step is safe to repeat, so the stored fact goes last."""
        async with self._database.write() as connection:
            closed = await matches.load_closed(connection, match_id)
            gains = await ledger.credit(connection, match_id, *closed) if closed else {}
        await self._report(match_id, gains)
        await self._pass_on(match_id, closed)
        async with self._database.write() as connection:
            await matches.remove_closed(connection, match_id)

    async def _pass_on(self, match_id: str, closed: ClosedMatch | None) -> None:
        if closed:
            for follower in self.followers:
                await follower(match_id, closed.match)

    async def _report(self, match_id: str, gains: Mapping[int, Gain]) -> None:
        table = self._tables.by_id(match_id)
        if table and (gains or table.state.awaits_rewards):
            await table.submit(Rewarded(gains))


def _has_new_leaver(change: Change) -> bool:
    left = (one for one in change.after.match.players if one.presence is Presence.LEFT)
    return any(one.id in change.before.seated for one in left)
