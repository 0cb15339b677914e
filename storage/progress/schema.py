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
# The `period` of the skill boards. Any other is a month, with its XP for a score.
ALL_TIME = 0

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
    Index("results_in_time", "person_id", "at"),
    Index("results_rated", "person_id", "id", sqlite_where=_RATED, postgresql_where=_RATED),
    Index("results_by_partner", "partner_id", "outcome", "person_id"),
    Index("results_by_group", "group_id"),
    Index("results_by_age", "at"),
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
    # The rest of the career, which no query looks into.
    Column("details", JSON, nullable=False),
    CheckConstraint("coins >= 0", name="no_debts"),
)

scores = Table(
    "scores",
    metadata,
    Column("person_id", BigInteger, primary_key=True, autoincrement=False),
    Column("group_id", BigInteger, primary_key=True, autoincrement=False),
    Column("period", Integer, primary_key=True, autoincrement=False),
    # Null for someone who has played there, and has no rating yet.
    Column("score", Integer),
    Index("scores_by_board", "group_id", "period", "score", "person_id"),
)

# How many people have each score on the global boards: a rank is a sum over a few thousand of
# these rows, however many people there are.
score_counts = Table(
    "score_counts",
    metadata,
    Column("period", Integer, primary_key=True, autoincrement=False),
    Column("score", Integer, primary_key=True, autoincrement=False),
    Column("people", Integer, nullable=False),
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
