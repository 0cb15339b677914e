"""Each match's outcome, each tournament's podium, and what a season's players abandoned."""

import json
from collections import Counter
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

# Those who left a match that a season has counted. It counted when the others' lines were written.
_LEAVERS = """
    SELECT gone.match_id, gone.person_id, gone.group_id, MAX(stayed.at)
    FROM results gone JOIN results stayed ON stayed.match_id = gone.match_id
    WHERE gone.outcome = 'left' AND gone.rating IS NOT NULL AND gone.group_id IS NOT NULL
        AND stayed.outcome != 'left'
        AND NOT EXISTS (SELECT 1 FROM season_backlog WHERE match_id = gone.match_id)
    GROUP BY gone.match_id, gone.person_id, gone.group_id
"""
_PARTNER = """
    SELECT other.person_id, CAST(matches.record AS TEXT)
    FROM matches
        JOIN match_seats own ON own.match_id = matches.id AND own.person_id = :person
        JOIN match_seats other ON other.match_id = matches.id AND other.seat = (own.seat + 2) % 4
    WHERE matches.id = :match AND matches.seats = 4
"""
# A month whose winners have been named keeps its places.
_PENALISE = """
    UPDATE season_rows SET penalty = -CAST(:count AS INTEGER)
    WHERE person_id = :person AND partner_id = :partner AND group_id = :group AND month = :month
        AND played - won >= :count
        AND month > COALESCE((SELECT month FROM announced_seasons WHERE group_id = :group), 0)
"""


def upgrade() -> None:
    op.add_column("closed_matches", sa.Column("outcome", sa.JSON))
    op.add_column("matches", sa.Column("outcome", sa.JSON))
    op.add_column(
        "matches", sa.Column("is_finished", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.add_column("tournaments", sa.Column("podium", sa.JSON))
    op.add_column(
        "season_rows", sa.Column("penalty", sa.Integer, nullable=False, server_default="0")
    )
    _penalise_leavers(op.get_bind())
    op.drop_index("season_rows_in_order", "season_rows")
    in_order = ["group_id", "month", "is_pair", "won", "penalty", "margin"]
    op.create_index("season_rows_in_order", "season_rows", [*in_order, "person_id", "partner_id"])


def _penalise_leavers(connection: sa.Connection) -> None:
    abandoned: set[tuple[str, tuple[int, ...]]] = set()
    for match, person, group, at in connection.execute(sa.text(_LEAVERS)).all():
        month = int(datetime.fromtimestamp(at, UTC).strftime("%Y%m"))
        abandoned.add((match, (person, 0, group, month)))
        found = connection.execute(sa.text(_PARTNER), {"match": match, "person": person}).first()
        if found and _is_in_pairs(found[1]):
            abandoned.add((match, (*sorted((person, found[0])), group, month)))
    for row, count in Counter(row for _, row in abandoned).items():
        key = dict(zip(("person", "partner", "group", "month"), row, strict=True))
        connection.execute(sa.text(_PENALISE), key | {"count": count})


def _is_in_pairs(record: str) -> bool:
    try:
        return bool(json.loads(record)["teams"] == [0, 1, 0, 1])
    except (ValueError, LookupError, TypeError):  # A damaged record must not stop the bot.
        return False
