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

# What a standby was given, until the leader has handled it.
relay = Table(
    "relay",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("body", Text, nullable=False),
    Column("posted_at", Double, nullable=False),
)

# The only place that keeps a name that someone chose.
people = Table(
    "people",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("telegram_language", Text),
    Column("chosen_language", Text),
    Column("reachable", Boolean, nullable=False),
    Index("people_by_name", "name"),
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
    # Only a table that may be left unloaded has one: whom it concerns, and when it is due.
    Column("summary", Text),
)

# Written with a table's closing, with or without a result, and deleted once it has been paid for.
closed_matches = Table(
    "closed_matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("match", Text, nullable=False),
    Column("group_id", BigInteger),
    Column("closed_at", Double, nullable=False),
)

# `chat_id` is its group, its one person, or 0.
matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("thread_id", BigInteger),
    Column("ended_at", Double, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("record", JSON, nullable=False),
    Column("kind", Text),
    Column("options", JSON),
    # Those of the first release have none, and it is worked out from the record.
    Column("final_score", JSON),
    Index("matches_by_chat", "chat_id", "ended_at"),
    Index("matches_by_age", "ended_at"),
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

# The hands of people who had the bot blocked when their table closed.
dead_hands = Table(
    "dead_hands",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("message_id", BigInteger, primary_key=True, autoincrement=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("key", Text, primary_key=True),
    Column("file_id", Text, nullable=False),
)

# What the bot's owners have decided. These four outlive /forget, or it would undo them.

bans = Table(
    "bans",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
)

given_names = Table(
    "given_names",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
)

# It has a row while maintenance is on.
maintenance = Table(
    "maintenance",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
)

measures = Table(
    "measures",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("owner_id", BigInteger, nullable=False),
    Column("measure", Text, nullable=False),
    Column("person_id", BigInteger),
    Column("table_id", Text),
)

# Who had the owners' menu at the last start.
owner_menus = Table(
    "owner_menus",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
)
