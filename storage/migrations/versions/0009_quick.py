"""The queue for quick matches."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "quick_waits",
        sa.Column("person_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("delay", sa.Double, nullable=False),
        sa.Column("skill", sa.Double, nullable=False),
        sa.Column("message_id", sa.BigInteger),
    )
    op.create_table(
        "quick_leavers",
        sa.Column("person_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
