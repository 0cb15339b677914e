import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from core.actions import notation
from core.engine import legal_actions
from core.record import steps
from core.replay import write_replay
from tests.core.review.records import with_mistakes
from tgbot import cli

FIXTURES = Path(__file__).parents[1] / "fixtures/replays"
NAMES = ["Ana\x1b[2J", None, "Eva", None]


@pytest.fixture
def review(tmp_path, monkeypatch, capsys):
    def run(content, *flags):
        (file := tmp_path / "match.json").write_bytes(content)
        monkeypatch.setattr("sys.argv", ["maumau", "review", str(file), *flags])
        monkeypatch.setattr("sys.stdout", sys.stdout)
        monkeypatch.setattr("sys.stderr", sys.stderr)
        cli.main()
        return capsys.readouterr().out

    return run


def test_the_json_names_each_mistake_by_its_seat_its_move_and_a_legal_better_one(review):
    record = with_mistakes(computers=(1, 3))
    told, played = json.loads(review(write_replay(record, NAMES), "--json")), list(steps(record))
    seats = [one["seat"] for one in told["mistakes"]]
    assert seats.count(0) == 3
    assert set(seats) <= {0, 2}
    for one in told["mistakes"]:
        before, move, *_ = played[one["move"] - 1]
        assert (move.seat, notation(move.action)) == (one["seat"], one["played"])
        assert one["better"] in set(map(notation, legal_actions(before, move.seat))) - {
            one["played"]
        }
    assert abs(told["luck"][0] + told["play"][0]) == pytest.approx(0.5, abs=0.002)


def test_the_text_has_the_verdict_and_no_control_character_from_a_name(review):
    text = review(write_replay(with_mistakes(computers=(1, 3)), NAMES))
    assert "from the cards" in text
    assert text.count("Better:") >= 3
    assert "\x1b" not in text
    assert "\nComputer (1):" not in text


@pytest.mark.parametrize("name", ["house-rules", "latecomer", "ten-players", "two-players"])
def test_another_table_gets_no_verdict(review, name):
    content = (FIXTURES / f"{name}.json").read_bytes()
    assert "No verdict" in review(content)
    told = json.loads(review(content, "--json"))
    assert (told["judged"], told["mistakes"], told["chances"]) == (False, [], [])


@pytest.mark.parametrize("moves", [0, 40])
def test_a_reports_match_that_was_cut_short_is_reviewed_as_far_as_it_went(review, moves):
    record = with_mistakes()
    content = write_replay(replace(record, moves=record.moves[:moves]), NAMES, is_over=True)
    assert "cut short" in review(content)
    assert 0 < json.loads(review(content, "--json"))["chances"][-1][1] < 1


def test_a_file_that_replay_would_refuse_is_refused_in_the_same_words(review):
    with pytest.raises(SystemExit, match="the file is cut short"):
        review(write_replay(with_mistakes(), NAMES)[:500])
