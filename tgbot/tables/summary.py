"""All that is kept in memory of a sleeping table."""

from typing import NamedTuple

from pydantic import TypeAdapter

from tgbot.tables.table import Table


class Summary(NamedTuple):
    # The ids of its group, and of everyone whom it names.
    concerns: tuple[int, ...]
    # Its earliest deadline. None until its audiences have shown its last change.
    due_at: float | None = None


SUMMARY = TypeAdapter(Summary)


def summary_of(table: Table, due_at: float | None = None) -> Summary:
    concerned = {*table.remembered, table.group.id if table.group else None}
    return Summary(tuple(filter(None, concerned)), due_at)
