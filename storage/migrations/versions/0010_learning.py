"""The lesson, and daily reminders."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table("finished_lessons", _person())
    op.create_table(
        "reminders",
        _person(),
        sa.Column("due_at", sa.BigInteger, nullable=False),
        sa.Column("ignored", sa.Integer, nullable=False),
        sa.Column("sent_at", sa.Double, nullable=False),
    )
    op.create_index("reminders_by_time", "reminders", ["due_at"])


def _person() -> sa.Column[int]:
    return sa.Column("person_id", sa.BigInteger, primary_key=True, autoincrement=False)
