"""Última races: how soon, and how evenly, they are shown to the holder and both rivals.

A race begins at the tap that leaves a player with one card, uncalled. Each of the three is shown it
by the first send or edit of their hand that has their words, until the holder moves again or the
round ends. Every share is of all races, so one that is never shown is missed, however short it was.
"""

import math

HOLDERS_WORDS = "Press Última now"
RIVALS_WORDS = "has not called"
TOGETHER_SECONDS = 0.5


class Race:
    def __init__(self, holder, rivals, since):
        self.holder = holder
        self.is_over = False
        self._since = since
        self._words = {holder: HOLDERS_WORDS} | dict.fromkeys(rivals, RIVALS_WORDS)
        self._shown_at = {}

    @property
    def is_shown(self):
        return len(self._shown_at) == len(self._words)

    @property
    def is_awaited(self):
        return not (self.is_shown or self.is_over)

    @property
    def delay(self):
        return max(self._shown_at.values()) - self._since if self.is_shown else math.inf

    @property
    def spread(self):
        moments = self._shown_at.values()
        return max(moments) - min(moments) if self.is_shown else math.inf

    def see(self, person, hand, at):
        if person in self._words and self._words[person] in hand.text:
            self._shown_at.setdefault(person, at)


def figures(stopwatch):
    races = stopwatch.races
    counts = {
        "races shown within 1 s (%)": sum(race.delay <= 1 for race in races),
        "races shown within 2 s (%)": sum(race.delay <= 2 for race in races),
        "races shown together (%)": sum(race.spread <= TOGETHER_SECONDS for race in races),
        "races never shown (%)": sum(not race.is_shown for race in races),
    }
    shares = {name: 100 * count / len(races) for name, count in counts.items() if races}
    return {"races": len(races)} | shares
