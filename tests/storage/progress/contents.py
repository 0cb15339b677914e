"""What the tables of progress hold, for comparing before and after."""

from sqlalchemy import Table, select

from storage.progress import schema

TABLES = [table for table in vars(schema).values() if isinstance(table, Table)]


async def contents(connection):
    return {
        table.name: list(await connection.execute(select(table).order_by(*table.primary_key)))
        for table in TABLES
    }
