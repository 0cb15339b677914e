"""The ledger of results and purchases, its totals, and what people wear."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _create_ledger()
    _create_totals()
    op.create_table(
        "worn_items",
        _key("person_id"),
        sa.Column("slot", sa.Text, primary_key=True),
        sa.Column("item_id", sa.Text, nullable=False),
    )
    op.create_table("hidden_people", _key("person_id"))


def _create_ledger() -> None:
    op.create_table("credited_matches", sa.Column("id", sa.Text, primary_key=True))
    op.create_table(
        "results",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("match_id", sa.Text, nullable=False),
        sa.Column("person_id", sa.BigInteger, nullable=False),
        sa.Column("group_id", sa.BigInteger),
        sa.Column("partner_id", sa.BigInteger),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("gain", sa.JSON, nullable=False),
        sa.Column("deeds", sa.JSON, nullable=False),
        sa.Column("best_round", sa.Integer, nullable=False),
        sa.Column("mu", sa.Double),
        sa.Column("sigma", sa.Double),
        sa.Column("rating", sa.Integer),
    )
    rated = sa.text("rating IS NOT NULL")
    op.create_index("results_by_match", "results", ["match_id", "person_id"], unique=True)
    op.create_index("results_by_person", "results", ["person_id", "id"])
    op.create_index(
        "results_rated", "results", ["person_id", "id"], sqlite_where=rated, postgresql_where=rated
    )
    op.create_index("results_by_partner", "results", ["partner_id", "outcome", "person_id"])
    op.create_index("results_by_group", "results", ["group_id"])
    op.create_table(
        "purchases",
        _key("person_id"),
        sa.Column("item_id", sa.Text, primary_key=True),
        sa.Column("price", sa.Integer, nullable=False),
    )


def _create_totals() -> None:
    op.create_table(
        "careers",
        _key("person_id"),
        sa.Column("xp", sa.Integer, nullable=False),
        sa.Column("coins", sa.Integer, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.CheckConstraint("coins >= 0", name="no_debts"),
    )
    op.create_table(
        "scores",
        _key("person_id"),
        _key("group_id"),
        sa.Column("period", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("score", sa.Integer),
    )
    op.create_index("scores_by_board", "scores", ["group_id", "period", "score", "person_id"])
    op.create_table(
        "score_counts",
        sa.Column("period", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("score", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("people", sa.Integer, nullable=False),
    )


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)
