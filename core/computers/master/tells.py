"""What each seat has given away about its hand and its habits, counted from the public events.

These are plain counts. What they are worth is for the network to learn.
"""

from array import array
from collections.abc import Sequence

from core.cards import COLOURS, Colour
from core.computers.memory import this_round
from core.events import Challenged, Dealt, Drew, Event, Passed, Played, RoundWon, Why
from core.rules import HAND_SIZE, PAIRS

SEATS = len(PAIRS)

# A seat's tells are one row of numbers. First come these, each once for every colour.
(
    DREW_ON,
    FOLLOWED,
    TURNED_TO,
    TURNED_FROM,
    NAMED,
    COVERED,
    PLAYED_LAST,
    # Players shed their dearest card first, so a cheap one suggests that few are left.
    LAST_WORTH,
    # How many of its cards can be of the colour, unless it drew when it could have played.
    ROOM,
    BY_COLOUR,
) = range(0, 10 * len(COLOURS), len(COLOURS))
ROOM_FOR_WILDS, KEPT_A_FIT = BY_COLOUR, BY_COLOUR + 1
# Habits with the +4 last the whole match.
CHALLENGED, ACCEPTED, BLUFFED, WAS_HONEST, WIDTH = range(BY_COLOUR + 2, BY_COLOUR + 7)

_FRESH_HAND = array("f", [0] * ROOM + [HAND_SIZE] * (len(COLOURS) + 1) + [0])
_NO_COLOUR = array("f", [0] * len(COLOURS))
_DEAREST = 12


class Tells:
    def __init__(self) -> None:
        self._rows = [_FRESH_HAND + array("f", [0] * (WIDTH - CHALLENGED)) for _ in range(SEATS)]
        self._sizes = [HAND_SIZE] * SEATS
        self._colour = Colour.RED
        # The colour that was in force before the top card.
        self.covered = Colour.RED
        self._just_drew: int | None = None
        self._accepted_last: int | None = None

    @classmethod
    def of(cls, history: Sequence[Event]) -> "Tells":
        tells, recent = cls(), this_round(history)
        for event in history[: len(history) - len(recent)]:
            tells._note_habit(event)
        tells.note(recent)
        return tells

    def seen_from(self, seat: int, direction: int) -> bytes:
        """Every seat's row as it stands, from this one on in the order of play."""
        return b"".join([self._rows[(seat + on * direction) % SEATS] for on in range(SEATS)])

    def note(self, events: Sequence[Event]) -> None:
        for event in events:
            self._note_habit(event)
            if type(event) is Played:
                self._note_play(event)
            elif type(event) is Drew:
                self._note_draw(event)
            elif type(event) is Passed:
                row = self._rows[event.seat]
                row[KEPT_A_FIT] = row[ROOM + self._colour] = row[ROOM_FOR_WILDS] = 1
            elif type(event) is Dealt:
                self._note_deal(event)

    def _note_habit(self, event: Event) -> None:
        accepted_last, self._accepted_last = self._accepted_last, None
        if type(event) is Drew and event.why is Why.PLUS_FOUR:
            self._rows[event.seat][ACCEPTED] += 1
            self._accepted_last = event.seat
        elif type(event) is Challenged:
            self._rows[event.seat][CHALLENGED] += 1
            self._rows[event.against][BLUFFED if event.was_bluff else WAS_HONEST] += 1
        elif accepted_last is not None and type(event) is RoundWon:
            # A +4 that ends the round could not have been challenged.
            self._rows[accepted_last][ACCEPTED] -= 1

    def _note_deal(self, dealt: Dealt) -> None:
        assert dealt.top.colour is not None
        for row in self._rows:
            row[:CHALLENGED] = _FRESH_HAND
        self._sizes = [HAND_SIZE] * SEATS
        self._colour = self.covered = dealt.top.colour
        self._just_drew = None

    def _note_play(self, played: Played) -> None:
        row, card, colour = self._rows[played.seat], played.card, played.colour
        # A card that was just drawn says nothing of the others.
        if self._just_drew != played.seat:
            if card.colour is None:
                row[COVERED + self._colour] += 1
            elif colour is self._colour:
                row[FOLLOWED + colour] += 1
            else:
                row[TURNED_FROM + self._colour] += 1
                row[TURNED_TO + colour] += 1
            row[PLAYED_LAST:LAST_WORTH] = _NO_COLOUR
            row[PLAYED_LAST + colour] = 1
            row[LAST_WORTH + colour] = min(card.points, _DEAREST) / _DEAREST
        if card.colour is None:
            row[NAMED + colour] = 1
        else:
            row[ROOM + colour] = max(0, row[ROOM + colour] - 1)
        self._sizes[played.seat] = max(1, self._sizes[played.seat] - 1)
        self.covered, self._colour, self._just_drew = self._colour, colour, None

    def _note_draw(self, drew: Drew) -> None:
        row, size = self._rows[drew.seat], self._sizes[drew.seat]
        # Unknown cards water down what was known.
        known = size / (size + drew.count)
        row[:LAST_WORTH] = array("f", [tell * known for tell in row[:LAST_WORTH]])
        for room in range(ROOM, ROOM_FOR_WILDS + 1):
            row[room] = min(row[room], size) + drew.count
        self._sizes[drew.seat] += drew.count
        self._just_drew = drew.seat if drew.why is Why.TURN else None
        if drew.why is Why.TURN:
            row[DREW_ON + self._colour] += 1
            row[NAMED + self._colour] = row[ROOM + self._colour] = 0
            row[KEPT_A_FIT] = row[ROOM_FOR_WILDS] = 0
