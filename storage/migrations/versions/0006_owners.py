"""What the bot's owners have decided, and matches and results by their age."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table("bans", _person())
    op.create_table("given_names", _person(), sa.Column("name", sa.Text, nullable=False))
    op.create_table(
        "maintenance", sa.Column("id", sa.Integer, primary_key=True, autoincrement=False)
    )
    op.create_table(
        "measures",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("owner_id", sa.BigInteger, nullable=False),
        sa.Column("measure", sa.Text, nullable=False),
        sa.Column("person_id", sa.BigInteger),
        sa.Column("table_id", sa.Text),
    )
    op.create_table("owner_menus", _person())
    op.create_index("matches_by_age", "matches", ["ended_at"])
    op.create_index("results_by_age", "results", ["at"])


def _person() -> sa.Column[int]:
    return sa.Column("person_id", sa.BigInteger, primary_key=True, autoincrement=False)
