"""The tables of seasons and rivals. A change here needs a new migration."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from storage.schema import metadata

# The `partner_id` of a person's own row.
NO_PARTNER = 0

# A person's or a pair's matches in one group and month. A pair's lower id comes first.
season_rows = Table(
    "season_rows",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("group_id", BigInteger, primary_key=True, autoincrement=False),
    Column("month", Integer, primary_key=True, autoincrement=False),
    Column("partner_id", BigInteger, primary_key=True, autoincrement=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("scored", Integer, nullable=False),
    Column("conceded", Integer, nullable=False),
    # These two follow from the rest, and are stored so that an index holds each table in order.
    Column("is_pair", Boolean, nullable=False),
    Column("margin", Integer, nullable=False),
    Index(
        "season_rows_in_order",
        *("group_id", "month", "is_pair", "won", "margin", "person_id", "partner_id"),
    ),
    # It has the whole key, since PostgreSQL may choose it to find one row.
    Index("season_rows_by_partner", "partner_id", "group_id", "month", "person_id"),
)

# Each of two rivals has a row about the other.
rivalries = Table(
    "rivalries",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("rival_id", BigInteger, primary_key=True, autoincrement=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
)

# The last month whose winner each group has been told.
announced_seasons = Table(
    "announced_seasons",
    metadata,
    Column("group_id", BigInteger, primary_key=True, autoincrement=False),
    Column("month", Integer, nullable=False),
)

# Matches that were credited before there were seasons, until they have been counted.
season_backlog = Table(
    "season_backlog",
    metadata,
    Column("match_id", Text, primary_key=True),
)
