"""All of a match's chance, drawn from its secret seed through a hash.

`random` may change between Pythons; SHAKE-256 does not, so a record replays anywhere.
"""

import hashlib
import struct

from core.cards import Cards

SEED_BYTES = 32


def commitment(seed: bytes) -> str:
    """What the table shows from the first deal: it pins the seed without giving it away."""
    return hashlib.sha256(seed).hexdigest()


def shuffled(cards: Cards, seed: bytes, number: int) -> Cards:
    """The match's shuffle of that number: the cards sorted by a 64-bit key each."""
    keys = _words(seed, f"shuffle {number}", len(cards))
    return tuple(cards[place] for place in sorted(range(len(cards)), key=keys.__getitem__))


def first_starter(seed: bytes, seats: int) -> int:
    return _words(seed, "starter", 1)[0] % seats


def _words(seed: bytes, purpose: str, count: int) -> tuple[int, ...]:
    return struct.unpack(f">{count}Q", hashlib.shake_256(seed + purpose.encode()).digest(8 * count))
