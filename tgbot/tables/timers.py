"""Keeps one table's alarms in step with its deadlines."""

from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial

from storage.errors import Unavailable
from tgbot.tables.alarms import Alarms
from tgbot.tables.commands import Command
from tgbot.tables.commands.timers import RunOut
from tgbot.tables.commands.upkeep import Recommit
from tgbot.tables.declined import Declined
from tgbot.tables.retries import RETRY_SECONDS, Backoff
from tgbot.tables.table import Table
from tgbot.tables.view import Clock, Timer

# Waits until all that people have sent that table so far has been submitted. False on stopping.
CatchUp = Callable[[str], Awaitable[bool]]

# Nobody can beat these with a tap, so they wait for none.
_THE_TABLES_OWN = (Clock.THINK, Clock.BREAK)


class Timers:
    def __init__(
        self,
        table_id: str,
        submit: Callable[[Command], Awaitable[object]],
        alarms: Alarms,
        catch_up: CatchUp,
    ) -> None:
        self._table_id = table_id
        self._submit = submit
        self._alarms = alarms
        self._catch_up = catch_up
        self._armed: dict[Timer, float | None] = {}

    def follow(self, table: Table, now: float) -> None:
        for timer, at in table.deadlines.items():
            if self._armed.get(timer) != at:
                self._alarms.set(timer, at - now, partial(self._run_out, timer, at))
        # Last, or the alarms would be empty for a moment, and give up their job.
        for timer in self._armed.keys() - table.deadlines.keys():
            self._alarms.cancel(timer)
        self._armed = dict(table.deadlines)

    def recommit_soon(self) -> None:
        """Any of them may ring in vain meanwhile, so all are set anew afterwards."""
        self._armed = dict.fromkeys(self._armed)
        self._alarms.set(Recommit, RETRY_SECONDS, partial(self._ring, Recommit, Recommit()))

    async def _run_out(self, timer: Timer, at: float) -> None:
        # A tap made in time counts, however late it is read.
        if timer.clock in _THE_TABLES_OWN or await self._catch_up(self._table_id):
            await self._ring(timer, RunOut(timer, at))

    async def _ring(self, name: Hashable, command: Command, backoff: Backoff | None = None) -> None:
        try:
            with suppress(Declined, Unavailable):
                await self._submit(command)
        except Exception as error:
            backoff = backoff or Backoff(f"A timer of table {self._table_id}")
            if not self._alarms.is_set(name):
                again = partial(self._ring, name, command, backoff)
                self._alarms.set(name, backoff.after(error), again)
