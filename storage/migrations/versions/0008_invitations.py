"""A finished match keeps its table's options, for a rematch with no group."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("matches", sa.Column("options", sa.JSON))
