"""Stored matches and replay files depend on these exact results: they must never change."""

import hashlib
from collections import Counter

from core.cards import DECK, cards, codes
from core.shuffle import commitment, first_starter, shuffled
from tests.core.notation import SEED

FIRST_SHUFFLE = """
    RR Y5 R0 R4 RS RR W W4 GR B7 B8 G5 G2 B4 G1 R2 G1 G+2 GS Y6 Y7 B3 B8 YS G2 G0 Y2 B0 G3 Y8 G3
    R9 Y7 B6 R1 G+2 Y+2 YR G6 R7 G7 Y3 W4 GR B1 Y5 G9 G4 BS G5 W Y4 W4 W Y1 R6 Y6 B5 B6 Y2 W4 BS
    Y9 Y1 B9 B5 Y+2 R5 G9 R9 R2 R8 YR R+2 R3 RS G4 B7 R8 G6 Y4 R7 Y3 BR GS Y9 Y8 G7 YS Y0 B2 B4
    R5 R6 R3 B2 B9 R+2 G8 B+2 B3 BR B+2 R1 R4 B1 G8 W
"""


def test_the_shuffle_is_pinned():
    assert shuffled(DECK, SEED, 0) == cards(FIRST_SHUFFLE)
    assert codes(shuffled(cards("R1 R2 R3 R4 R5 R6"), SEED, 7)) == "R2 R1 R4 R3 R6 R5"


def test_the_first_starter_is_pinned():
    assert [first_starter(SEED, seats) for seats in range(2, 11)] == [0, 2, 0, 0, 2, 6, 4, 2, 0]


def test_the_commitment_is_the_sha_256_of_the_seed():
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def test_the_shuffle_is_the_one_that_the_manual_describes():
    deck = (
        [
            colour + rank
            for colour in "RBGY"
            for rank in ("0", *"112233445566778899SSRR", "+2", "+2")
        ]
        + ["W"] * 4
        + ["W4"] * 4
    )
    stream = hashlib.shake_256(SEED + b"shuffle 3").digest(8 * len(deck))
    places = sorted(range(len(deck)), key=lambda place: stream[8 * place : 8 * place + 8])
    assert codes(shuffled(DECK, SEED, 3)).split() == [deck[place] for place in places]


def test_every_order_is_about_as_likely():
    orders = Counter(shuffled(cards("R1 R2 R3"), SEED, number) for number in range(3000))
    assert len(orders) == 6
    assert all(430 < times < 570 for times in orders.values())
