"""The tables of quick matches. A change here needs a new migration."""

from sqlalchemy import BigInteger, Column, Double, Table, Text

from storage.schema import metadata

quick_waits = Table(
    "quick_waits",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("since", Double, nullable=False),
    # Seconds that they sit out first.
    Column("delay", Double, nullable=False),
    Column("skill", Double, nullable=False),
    # What shows the wait in their chat, once it has been sent.
    Column("message_id", BigInteger),
)

quick_leavers = Table(
    "quick_leavers",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("match_id", Text, primary_key=True),
    Column("at", Double, nullable=False),
)
