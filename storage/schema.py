"""The tables of play. A change here needs a new migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

leader = Table(
    "leader",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("term", Text, nullable=False),
)

# The only place that holds a name.
people = Table(
    "people",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("telegram_language", Text),
    Column("chosen_language", Text),
    Column("reachable", Boolean, nullable=False),
)

# Lobbies and matches in progress, and closed ones whose last screens are still to be sent.
# The JSON is kept as text so that one unreadable row cannot fail the query for all.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("messages", Text, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("thread_id", BigInteger),
    Column("ended_at", Double, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("record", JSON, nullable=False),
    Index("matches_by_chat", "chat_id", "ended_at"),
)

match_seats = Table(
    "match_seats",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("person_id", BigInteger, nullable=False),
    Index("match_seats_by_person", "person_id"),
)

# A private chat's id is its person's.
chats = Table(
    "chats",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("settings", JSON, nullable=False),
)

# Who wants to hear of a group's next lobby.
watchers = Table(
    "watchers",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("key", Text, primary_key=True),
    Column("file_id", Text, nullable=False),
)
