"""What a release stored loads, and loses nothing when it is written back."""

import json
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from core import snapshot
from core.lobby import Lobby
from core.progress.gain import dump_gain, load_gain
from storage.progress.ledger import career_from, career_row

RELEASED = Path(__file__).parents[1] / "fixtures" / "databases" / "1.0-in-play.sqlite.sql"
LOBBY = TypeAdapter(Lobby)
dump_lobby = partial(LOBBY.dump_python, mode="json")


def released(query):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
        return [json.loads(text) for (text,) in database.execute(query) if text]


def less_new_fields(written, stored):
    if isinstance(stored, dict):
        return {name: less_new_fields(written[name], stored[name]) for name in stored}
    if isinstance(stored, list):
        return [less_new_fields(*both) for both in zip(written, stored, strict=True)]
    return written


@pytest.mark.parametrize(
    ("query", "load", "dump"),
    [
        ("json_extract(state, '$.match') FROM tables", snapshot.load_match, snapshot.dump_match),
        ("json_extract(state, '$.lobby') FROM tables", LOBBY.validate_python, dump_lobby),
        ("record FROM matches", snapshot.load_record, snapshot.dump_record),
        # Its standing only repeated the line's outcome.
        ("json_remove(gain, '$.standing') FROM results", load_gain, dump_gain),
    ],
    ids=["match", "lobby", "record", "gain"],
)
def test_a_snapshot_keeps_its_form(query, load, dump):
    stored = released(f"SELECT {query}")
    assert stored
    assert less_new_fields([dump(load(one)) for one in stored], stored) == stored


def test_a_career_keeps_its_form():
    details, *_ = released("SELECT details FROM careers")
    row = {"person_id": 1, "xp": 20, "coins": 30, "details": details}
    assert career_row(1, career_from(row)) == row


def test_damaged_details_do_not_pass_for_an_empty_career():
    with pytest.raises(ValueError, match="details lack achievements"):
        career_from({"xp": 20, "coins": 30, "details": {}})
