"""The tables of tournaments. A change here needs a new migration."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, Integer, Table, Text

from storage.schema import metadata

# From the sign-up until the last screens are sent. The JSON is text, as a table's is.
open_tournaments = Table(
    "open_tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("messages", Text, nullable=False),
)

# Those that were played to their end.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("pairs", Integer, nullable=False),
    Index("tournaments_by_chat", "chat_id", "ended_at"),
    Index("tournaments_by_age", "ended_at"),
)

# Partners share a place, which counts from 1. Computers have no row.
tournament_places = Table(
    "tournament_places",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("place", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Index("tournament_places_by_person", "person_id"),
)

# Part of the ledger, so it outlives the retention period.
trophies = Table(
    "trophies",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("tournament_id", Text, primary_key=True),
    Column("won_at", Double, nullable=False),
    Column("coins", Integer, nullable=False),
)
