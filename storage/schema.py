"""Every table in the database, by feature. A change here needs a new migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
)

metadata = MetaData()

# The `group_id` of the global board; no chat has it.
EVERYWHERE = 0
# The `period` of the skill boards. Any other is a month, with its XP for a score.
ALL_TIME = 0
# The `partner_id` of a person's own row in a season.
NO_PARTNER = 0

_RATED = text("rating IS NOT NULL")
_AGAINST_COMPUTERS = text("against IS NOT NULL")


def _key(name: str, kind: type[Integer] = BigInteger) -> Column[int]:
    """A column of the primary key whose number we give, and the database must not count up."""
    return Column(name, kind, primary_key=True, autoincrement=False)


# Which process plays

leader = Table(
    "leader",
    metadata,
    _key("id", Integer),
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

# People, chats and play

# The only place that keeps a name that someone chose.
people = Table(
    "people",
    metadata,
    _key("id"),
    Column("name", Text, nullable=False),
    Column("telegram_language", Text),
    Column("chosen_language", Text),
    Column("reachable", Boolean, nullable=False),
    # They are not shown other players' phrases.
    Column("is_muted", Boolean, nullable=False, server_default=false()),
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
    # Only a slow table has one: who plays and when it is due, so that it can stay unloaded.
    Column("summary", Text),
)

# Written when a table closes, with or without a result, and deleted once its rewards are paid.
closed_matches = Table(
    "closed_matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("match", Text, nullable=False),
    Column("group_id", BigInteger),
    Column("closed_at", Double, nullable=False),
    # Versions 1.0 and 1.1 stored none.
    Column("outcome", JSON),
)

# Those that were finished, or count for someone even so.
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
    # Version 1.1 stored a final score in place of an outcome, and version 1.0 neither.
    Column("final_score", JSON),
    Column("outcome", JSON),
    Column("is_finished", Boolean, nullable=False, server_default=true()),
    Index("matches_by_chat", "chat_id", "ended_at"),
    Index("matches_by_age", "ended_at"),
)

match_seats = Table(
    "match_seats",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    _key("seat", Integer),
    Column("person_id", BigInteger, nullable=False),
    Index("match_seats_by_person", "person_id"),
)

# A private chat's id is its person's.
chats = Table(
    "chats",
    metadata,
    _key("id"),
    Column("settings", JSON, nullable=False),
)

# Who wants to hear of a group's next lobby.
watchers = Table(
    "watchers",
    metadata,
    _key("chat_id"),
    _key("person_id"),
)

# Hands whose buttons could not be removed when their table closed: the bot was blocked.
dead_hands = Table(
    "dead_hands",
    metadata,
    _key("person_id"),
    _key("message_id"),
)

# Telegram's ids for the pictures already uploaded.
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
    _key("person_id"),
    # Null is for good. A ban counts for as long as its row is here.
    Column("until", Double),
    Column("reason", Text),
)

given_names = Table(
    "given_names",
    metadata,
    _key("person_id"),
    Column("name", Text, nullable=False),
)

# It has a row while maintenance is on.
maintenance = Table("maintenance", metadata, _key("id", Integer))

measures = Table(
    "measures",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("owner_id", BigInteger, nullable=False),
    Column("measure", Text, nullable=False),
    Column("person_id", BigInteger),
    # Or a tournament's.
    Column("table_id", Text),
    Column("until", Double),
    Column("reason", Text),
)

# Who had the owners' menu at the last start.
owner_menus = Table("owner_menus", metadata, _key("person_id"))

# One person's latest report of another. It stays once it is closed, without its match.
reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("reporter_id", BigInteger),
    Column("reported_id", BigInteger, nullable=False),
    Column("complaint", Text, nullable=False),
    Column("match_id", Text),
    Column("is_open", Boolean, nullable=False),
    # A copy of the match once it is over, since `matches` does not keep all, nor for good.
    Column("record", JSON),
    Column("roles", JSON),
    Index("reports_by_reporter", "reporter_id", "reported_id", unique=True),
    Index("reports_by_reported", "reported_id"),
    Index("reports_by_match", "match_id"),
)

# Progress: the ledger says what happened

credited_matches = Table("credited_matches", metadata, Column("id", Text, primary_key=True))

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
    # The computers' level, if every rival was one.
    Column("against", Text),
    Index(
        "results_by_level",
        *("person_id", "against", "outcome"),
        sqlite_where=_AGAINST_COMPUTERS,
        postgresql_where=_AGAINST_COMPUTERS,
    ),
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
    _key("person_id"),
    Column("item_id", Text, primary_key=True),
    Column("price", Integer, nullable=False),
)

# Progress: the totals can be rebuilt from the ledger

careers = Table(
    "careers",
    metadata,
    _key("person_id"),
    Column("xp", Integer, nullable=False),
    Column("coins", Integer, nullable=False),
    # The rest of the career, which no query looks into.
    Column("details", JSON, nullable=False),
    CheckConstraint("coins >= 0", name="no_debts"),
)

scores = Table(
    "scores",
    metadata,
    _key("person_id"),
    _key("group_id"),
    _key("period", Integer),
    # Null for someone who has played there, and has no rating yet.
    Column("score", Integer),
    Index("scores_by_board", "group_id", "period", "score", "person_id"),
)

# How many people have each score on the global boards: a rank is a sum over a few thousand of
# these rows, however many people there are.
score_counts = Table(
    "score_counts",
    metadata,
    _key("period", Integer),
    _key("score", Integer),
    Column("people", Integer, nullable=False),
)

# Progress: what people have chosen

worn_items = Table(
    "worn_items",
    metadata,
    _key("person_id"),
    Column("slot", Text, primary_key=True),
    Column("item_id", Text, nullable=False),
)

hidden_people = Table("hidden_people", metadata, _key("person_id"))

# Seasons and rivals

# A person's or a pair's matches in one group and month. A pair's lower id comes first.
season_rows = Table(
    "season_rows",
    metadata,
    _key("person_id"),
    _key("group_id"),
    _key("month", Integer),
    _key("partner_id"),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("scored", Integer, nullable=False),
    Column("conceded", Integer, nullable=False),
    # These two follow from the rest, and are stored so that an index holds each table in order.
    Column("is_pair", Boolean, nullable=False),
    Column("margin", Integer, nullable=False),
    # Minus one for each match left or forfeited, so that more is better all along the index.
    Column("penalty", Integer, nullable=False, server_default="0"),
    Index(
        "season_rows_in_order",
        *("group_id", "month", "is_pair", "won", "penalty", "margin", "person_id", "partner_id"),
    ),
    # It has the whole key, since PostgreSQL may choose it to find one row.
    Index("season_rows_by_partner", "partner_id", "group_id", "month", "person_id"),
)

# Each of two rivals has a row about the other.
rivalries = Table(
    "rivalries",
    metadata,
    _key("person_id"),
    _key("rival_id"),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
)

# The last month whose winner each group has been told.
announced_seasons = Table(
    "announced_seasons",
    metadata,
    _key("group_id"),
    Column("month", Integer, nullable=False),
)

# Matches that were credited before there were seasons, until they have been counted.
season_backlog = Table("season_backlog", metadata, Column("match_id", Text, primary_key=True))

# Tournaments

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
    # For each pair with a medal, its number of people and its computers. Version 1.1 stored none.
    Column("podium", JSON),
    Index("tournaments_by_chat", "chat_id", "ended_at"),
    Index("tournaments_by_age", "ended_at"),
)

# Partners share a place, which counts from 1. Computers have no row.
tournament_places = Table(
    "tournament_places",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    _key("person_id"),
    Column("place", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Index("tournament_places_by_person", "person_id"),
)

# Part of the ledger, so it outlives the retention period.
trophies = Table(
    "trophies",
    metadata,
    _key("person_id"),
    Column("tournament_id", Text, primary_key=True),
    Column("won_at", Double, nullable=False),
    Column("coins", Integer, nullable=False),
)

# Quick matches

quick_waits = Table(
    "quick_waits",
    metadata,
    _key("person_id"),
    Column("since", Double, nullable=False),
    # Seconds that they sit out first.
    Column("delay", Double, nullable=False),
    Column("skill", Double, nullable=False),
    # What shows the wait in their chat, once it has been sent.
    Column("message_id", BigInteger),
    # The friend with whom they wait as a pair.
    Column("partner_id", BigInteger),
)

quick_leavers = Table(
    "quick_leavers",
    metadata,
    _key("person_id"),
    Column("match_id", Text, primary_key=True),
    Column("at", Double, nullable=False),
)

# The lesson, and the daily reminder

finished_lessons = Table("finished_lessons", metadata, _key("person_id"))

reminders = Table(
    "reminders",
    metadata,
    _key("person_id"),
    Column("due_at", BigInteger, nullable=False),
    Column("ignored", Integer, nullable=False),
    Column("sent_at", Double, nullable=False),
    Index("reminders_by_time", "due_at"),
)
