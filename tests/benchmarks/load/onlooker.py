"""Holds a party's screens against the truth, which it has from each deal and each tap."""

from tests.benchmarks.load.races import Race
from tests.benchmarks.load.screens import Top, top_of
from tests.benchmarks.load.table_age import TableAge
from tests.benchmarks.load.waiting_hands import WaitingHands


class Onlooker:
    def __init__(self, people, stopwatch):
        self._people = people
        self._stopwatch = stopwatch
        self._round = 0
        self._top = None
        self._races = []
        self._hands = WaitingHands(people, stopwatch)
        self._table = TableAge(stopwatch)

    def see_hand(self, person, hand, change):
        self._hands.see(person, self._read(hand))
        if change.message is hand:
            for race in self._races:
                race.see(person, hand, change.at)

    def see_table(self, table):
        self._table.see(self._read(table))

    def note_move(self, person, face, *, has_gone_out):
        """`face` is None unless a card was played."""
        self._hands.add_up(on_turn=person)
        for race in self._races:
            race.is_over = has_gone_out or race.holder is person
        self._races = [race for race in self._races if race.is_awaited]
        top = Top(self._round, face) if face else self._top
        self._set_top(None if has_gone_out else top)

    def note_race(self, holder, since):
        # They sit down in order, and the sides alternate.
        seat = self._people.index(holder)
        race = Race(holder, rivals=self._people[1 - seat % 2 :: 2], since=since)
        self._races.append(race)
        if self._stopwatch.is_open:
            self._stopwatch.races.append(race)

    def note_end_of_match(self):
        self._round = 0
        self._set_top(None)

    def add_up(self, on_turn):
        self._hands.add_up(on_turn)
        self._table.add_up()

    def _read(self, screen):
        top = screen and top_of(screen)
        # Nobody can have moved before the round's first screen, so it shows the card dealt.
        if top and top.round > self._round:
            self._round = top.round
            self._set_top(top)
        return top

    def _set_top(self, top):
        self._top = top
        self._hands.set_top(top)
        self._table.note_move(top)
