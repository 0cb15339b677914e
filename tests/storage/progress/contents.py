"""What the tables of progress hold, for comparing before and after."""

from sqlalchemy import Table, select

from storage.progress import schema

TABLES = [table for table in vars(schema).values() if isinstance(table, Table)]


async def contents(connection):
    stored = {
        table.name: list(await connection.execute(select(table).order_by(*table.primary_key)))
        for table in TABLES
    }
    # A score that nobody has any longer is counted as zero, or not at all.
    return stored | {"score_counts": [row for row in stored["score_counts"] if row.people]}
