"""Tournaments, their places and their trophies."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "open_tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("messages", sa.Text, nullable=False),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("chat_id", sa.BigInteger, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("pairs", sa.Integer, nullable=False),
    )
    op.create_index("tournaments_by_chat", "tournaments", ["chat_id", "ended_at"])
    op.create_index("tournaments_by_age", "tournaments", ["ended_at"])
    op.create_table(
        "tournament_places",
        sa.Column("tournament_id", sa.Text, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("person_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
    )
    op.create_index("tournament_places_by_person", "tournament_places", ["person_id"])
    op.create_table(
        "trophies",
        sa.Column("person_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("tournament_id", sa.Text, primary_key=True),
        sa.Column("won_at", sa.Double, nullable=False),
        sa.Column("coins", sa.Integer, nullable=False),
    )
