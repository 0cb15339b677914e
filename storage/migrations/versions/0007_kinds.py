"""More kinds of table, and slow ones that wait outside memory."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("matches", sa.Column("kind", sa.Text))
    op.add_column("tables", sa.Column("summary", sa.Text))
