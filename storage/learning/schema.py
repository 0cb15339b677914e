"""The tables of the lesson and of reminders. A change here needs a new migration."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, Table

from storage.schema import metadata

finished_lessons = Table(
    "finished_lessons",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
)

reminders = Table(
    "reminders",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("due_at", BigInteger, nullable=False),
    Column("ignored", Integer, nullable=False),
    Column("sent_at", Double, nullable=False),
    Index("reminders_by_time", "due_at"),
)
