"""Closed matches that await their rewards, hands that could not be closed, and namesakes."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "closed_matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("match", sa.Text, nullable=False),
        sa.Column("group_id", sa.BigInteger),
        sa.Column("closed_at", sa.Double, nullable=False),
    )
    op.create_table(
        "dead_hands",
        sa.Column("person_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("message_id", sa.BigInteger, primary_key=True, autoincrement=False),
    )
    op.create_index("people_by_name", "people", ["name"])
