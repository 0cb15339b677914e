"""The tables of progress. A change here needs a new migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    CheckConstraint,
    Column,
    Double,
    Index,
    Integer,
    Table,
    Text,
    text,
)

from storage.schema import metadata

# The `group_id` of the global board; no chat has it.
EVERYWHERE = 0

_RATED = text("rating IS NOT NULL")

# The ledger: these three tables say what happened.

credited_matches = Table(
    "credited_matches",
    metadata,
    Column("id", Text, primary_key=True),
)

results = Table(
    "results",
    metadata,
    # The order of crediting. SQLite numbers rows by itself only in an INTEGER column.
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("match_id", Text, nullable=False),
    Column("person_id", BigInteger, nullable=False),
    Column("group_id", BigInteger),
    Column("partner_id", BigInteger),
    Column("at", Double, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("gain", JSON, nullable=False),
    Column("deeds", JSON, nullable=False),
    Column("best_round", Integer, nullable=False),
    Column("mu", Double),
    Column("sigma", Double),
    Column("rating", Integer),
    Index("results_by_match", "match_id", "person_id", unique=True),
    Index("results_by_person", "person_id", "id"),
    Index("results_rated", "person_id", "id", sqlite_where=_RATED, postgresql_where=_RATED),
    Index("results_by_partner", "partner_id", "outcome", "person_id"),
    Index("results_by_group", "group_id"),
)

purchases = Table(
    "purchases",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("item_id", Text, primary_key=True),
    Column("price", Integer, nullable=False),
)

# The totals: these three can be rebuilt from the ledger.

careers = Table(
    "careers",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("xp", Integer, nullable=False),
    Column("coins", Integer, nullable=False),
    Column("rating", Integer),
    # The rest of the career, which no query looks into.
    Column("details", JSON, nullable=False),
    CheckConstraint("coins >= 0", name="no_debts"),
    Index("careers_by_rating", "rating", "person_id"),
)

monthly_xp = Table(
    "monthly_xp",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("group_id", BigInteger, primary_key=True, autoincrement=False),
    Column("month", Integer, primary_key=True, autoincrement=False),
    Column("xp", Integer, nullable=False),
    Index("monthly_xp_by_board", "group_id", "month", "xp", "person_id"),
)

# Who has a result in each group.
group_players = Table(
    "group_players",
    metadata,
    Column("group_id", BigInteger, primary_key=True, autoincrement=False),
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Index("group_players_by_person", "person_id"),
)

# What people have chosen.

worn_items = Table(
    "worn_items",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("slot", Text, primary_key=True),
    Column("item_id", Text, nullable=False),
)

hidden_people = Table(
    "hidden_people",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
)
