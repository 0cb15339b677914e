"""The level of the computers that a result was against."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("results", sa.Column("against", sa.Text))
    results = sa.table("results", sa.column("match_id"), sa.column("against"))
    matches = sa.table("matches", sa.column("id"), sa.column("kind"), sa.column("options", sa.JSON))
    # Of earlier matches, only a private one that is still kept is known to be against computers.
    private = sa.select(matches.c.id).where(matches.c.kind == "solo")
    level = sa.select(matches.c.options["level"].as_string())
    level = level.where(matches.c.id == results.c.match_id)
    earlier = results.update().where(results.c.match_id.in_(private))
    op.execute(earlier.values(against=level.scalar_subquery()))
    known = sa.text("against IS NOT NULL")
    op.create_index(
        "results_by_level",
        "results",
        ["person_id", "against", "outcome"],
        sqlite_where=known,
        postgresql_where=known,
    )
