"""What a release stored loads, and is written back just as it was."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from core import snapshot
from core.progress.gain import dump_gain, load_gain
from storage.progress.ledger import career_from, career_row

RELEASED = Path(__file__).parents[1] / "fixtures" / "databases" / "1.0-in-play.sqlite.sql"


def released(query):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
        return [json.loads(text) for (text,) in database.execute(query) if text]


@pytest.mark.parametrize(
    ("query", "load", "dump"),
    [
        ("json_extract(state, '$.match') FROM tables", snapshot.load_match, snapshot.dump_match),
        ("json_extract(state, '$.lobby') FROM tables", snapshot.load_lobby, snapshot.dump_lobby),
        ("record FROM matches", snapshot.load_record, snapshot.dump_record),
        ("gain FROM results", load_gain, dump_gain),
    ],
    ids=["match", "lobby", "record", "gain"],
)
def test_a_snapshot_keeps_its_form(query, load, dump):
    stored = released(f"SELECT {query}")
    assert stored
    assert [dump(load(one)) for one in stored] == stored


def test_a_career_keeps_its_form():
    details, *_ = released("SELECT details FROM careers")
    row = {"person_id": 1, "xp": 20, "coins": 30, "details": details}
    assert career_row(1, career_from(row)) == row


def test_damaged_details_do_not_pass_for_an_empty_career():
    with pytest.raises(ValueError, match="details lack achievements"):
        career_from({"xp": 20, "coins": 30, "details": {}})
