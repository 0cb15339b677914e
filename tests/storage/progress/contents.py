"""What the tables of progress hold, for comparing before and after."""

from sqlalchemy import select

from storage import schema

TABLES = [
    schema.credited_matches,
    schema.results,
    schema.purchases,
    schema.careers,
    schema.scores,
    schema.score_counts,
    schema.worn_items,
    schema.hidden_people,
]


async def contents(connection):
    stored = {
        table.name: list(await connection.execute(select(table).order_by(*table.primary_key)))
        for table in TABLES
    }
    # A score that nobody has any longer is counted as zero, or not at all.
    return stored | {"score_counts": [row for row in stored["score_counts"] if row.people]}
