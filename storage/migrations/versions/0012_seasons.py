"""Seasons, rivals, and each finished match's score."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("matches", sa.Column("final_score", sa.JSON))
    op.create_index("results_in_time", "results", ["person_id", "at"])
    op.create_table(
        "season_rows",
        _key("person_id"),
        _key("group_id"),
        sa.Column("month", sa.Integer, primary_key=True, autoincrement=False),
        _key("partner_id"),
        *map(_number, ("played", "won", "scored", "conceded")),
        sa.Column("is_pair", sa.Boolean, nullable=False),
        _number("margin"),
    )
    in_order = ["group_id", "month", "is_pair", "won", "margin", "person_id", "partner_id"]
    op.create_index("season_rows_in_order", "season_rows", in_order)
    by_partner = ["partner_id", "group_id", "month", "person_id"]
    op.create_index("season_rows_by_partner", "season_rows", by_partner)
    op.create_table(
        "rivalries", _key("person_id"), _key("rival_id"), *map(_number, ("played", "won", "lost"))
    )
    op.create_table("announced_seasons", _key("group_id"), _number("month"))
    # Counting the stored matches takes too long for a start, so they are only listed.
    op.create_table("season_backlog", sa.Column("match_id", sa.Text, primary_key=True))
    op.execute("INSERT INTO season_backlog SELECT id FROM credited_matches")


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)


def _number(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False)
