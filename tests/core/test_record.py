import pytest

from core.actions import CATCH, DRAW, TABLE, CloseWindow, Deal, Play
from core.cards import WILD_FOUR, Colour, card
from core.record import Move, Record, move_notation, parse_move, steps
from core.refusals import Refused
from core.rules import DEFAULT_RULES, PAIRS
from tests.core.notation import SEED


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("0: Y+2", Move(0, Play(card("Y+2")))),
        ("9: W4=B", Move(9, Play(WILD_FOUR, Colour.BLUE))),
        ("1: R7>0", Move(1, Play(card("R7"), swap_with=0))),
        ("1: draw (auto)", Move(1, DRAW, auto=True)),
        ("2: catch", Move(2, CATCH)),
        ("table: deal", Move(TABLE, Deal())),
        ("table: deal 2", Move(TABLE, Deal(2))),
        ("table: close 0", Move(TABLE, CloseWindow(0))),
    ],
)
def test_a_move_is_written_and_read_back(text, move):
    assert (move_notation(move), parse_move(text)) == (text, move)


@pytest.mark.parametrize(
    "text",
    ["", "0", "0: ", "draw", "x: draw", "0: fly", "0: R77", "0: W=X", "0: R7>", "0: W=", "+0: draw",
     "٠: draw", "-1: deal", "table: deal 0", "table: close", "0: draw (auto) (auto)"],
)  # fmt: skip
def test_anything_else_is_not_a_move(text):
    with pytest.raises(ValueError):  # noqa: PT011
        parse_move(text)


def test_playing_a_record_again_stops_at_an_illegal_move():
    with pytest.raises(Refused):
        list(steps(Record(SEED, PAIRS, DEFAULT_RULES, (Move(TABLE, Deal()),))))
