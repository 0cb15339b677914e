"""Tables in the database."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import matches, reports
from storage.database import Database
from storage.in_play import open_tables
from storage.matches import ClosedMatch
from tgbot.tables import codec
from tgbot.tables.stored import unreadable_skipped
from tgbot.tables.table import Table


class Summary(NamedTuple):
    """All that is kept in memory of a sleeping table."""

    # The ids of its group and of everyone involved in it.
    concerns: tuple[int, ...]
    # The table's earliest deadline. None until its audiences have shown its last change.
    due_at: float | None = None


SUMMARY = TypeAdapter(Summary)
# A rematch finds the table's `own_options` and `paired_sides` among a finished match's options.
OWN, PAIRED = "own", "paired"


class Store:
    def __init__(self, database: Database, calendar: Callable[[], float]) -> None:
        self._database = database
        self._calendar = calendar

    async def save(self, table: Table) -> None:
        """Raises Unavailable, or Outdated if its row is not one version behind."""
        text = codec.dump(table)  # Now, while the commit before this one waits for the disk.
        await self._database.commit(partial(self._write, table, text))

    async def load(self, table_id: str) -> Table | None:
        async with self._database.read() as connection:
            row = await open_tables.load(connection, table_id)
        return row and codec.load(row)

    async def load_awake(self) -> list[Table]:
        async with self._database.read() as connection:
            rows = await open_tables.load_unsummarised(connection)
        readable = []
        for row in rows:
            with unreadable_skipped(f"Table {row.id}"):
                readable.append(codec.load(row))
        return readable

    async def load_summaries(self) -> dict[str, Summary]:
        async with self._database.read() as connection:
            rows = await open_tables.load_summaries(connection)
        readable = {}
        for table_id, text in rows.items():
            with unreadable_skipped(f"Table {table_id}"):
                readable[table_id] = SUMMARY.validate_json(text)
        return readable

    async def summarise(self, asleep: Iterable[tuple[Table, Summary]]) -> None:
        async with self._database.write() as connection:
            for table, summary in asleep:
                await _summarise(connection, table, summary)

    async def remove(self, table_id: str) -> None:
        await self._database.commit(partial(open_tables.remove, row_id=table_id))

    async def _write(self, table: Table, text: str, connection: AsyncConnection) -> None:
        await open_tables.save(connection, table.id, table.version, text)
        if table.is_slow or table.is_lobby:  # A lobby's pace can change.
            may_sleep = table.is_slow and not table.ending
            await _summarise(
                connection, table, Summary(tuple(table.concerns)) if may_sleep else None
            )
        if table.awaits_rewards and table.outcome:
            group_id = table.group.id if table.group else None
            closed = ClosedMatch(table.recorded_match, table.outcome, group_id, self._calendar())
            await matches.add_closed(connection, table.id, closed)
            options = table.options.dump() | {OWN: table.own_options, PAIRED: table.paired_sides}
            await matches.add(connection, table.id, closed, *table.home, table.kind, options)
            await reports.keep_match(connection, table.id, closed.match.record, closed.people)


async def _summarise(connection: AsyncConnection, table: Table, summary: Summary | None) -> None:
    text = SUMMARY.dump_json(summary).decode() if summary else None
    await open_tables.save_summary(connection, table.id, table.version, text)
