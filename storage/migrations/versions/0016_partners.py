"""Whom someone waits for a quick match with, and who has muted the table's phrases."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("quick_waits", sa.Column("partner_id", sa.BigInteger))
    op.add_column(
        "people", sa.Column("is_muted", sa.Boolean, nullable=False, server_default=sa.false())
    )
