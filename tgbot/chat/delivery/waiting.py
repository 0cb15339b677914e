"""Something outgoing while it waits, with all the needs that it would meet."""

from collections.abc import Iterable

from tgbot.chat.delivery.needs import TERMS, Need, Priority
from tgbot.chat.delivery.outgoing import Outgoing

# Tidying that found no spare call before it was due stands back, until it is this old.
TIDYING_AT_THE_LATEST_SECONDS = 300


class Waiting:
    def __init__(self, outgoing: Outgoing, needs: Iterable[Need], now: float) -> None:
        self.outgoing = outgoing
        self.since = now
        self.failures = 0
        # Of the failures, those after which its call has changed.
        self.mends = 0
        self._owe({need: now + TERMS[need].due_in_seconds for need in needs})

    @property
    def rank(self) -> tuple[bool, float]:
        return self.priority is not Priority.FIRST, self.due

    def covers(self, outgoing: Outgoing, needs: Iterable[Need]) -> bool:
        """Whether succeeding it with that would change nothing."""
        is_lasting = self.priority is Priority.BACKGROUND
        return is_lasting and outgoing is self.outgoing and all(one in self.dues for one in needs)

    def succeed(self, earlier: "Waiting") -> None:
        """Take the place of an earlier request for the same thing, which loses nothing by it."""
        self.since = min(self.since, earlier.since)
        still_owed = {
            need: due
            for need, due in earlier.dues.items()
            if need in self.dues or not TERMS[need].lapses
        }
        self._owe(self.dues | still_owed)

    def stands_back(self, now: float) -> bool:
        """Whether it has come due in a rush, and lets others pass rather than press its claim."""
        latest = self.since + TIDYING_AT_THE_LATEST_SECONDS
        if self.dues.keys() == {Need.TIDYING} and self.due <= now < latest:
            self._owe({Need.TIDYING: latest})
        elif self.dues.keys() == {Need.REFUSAL} and self.due <= now:
            # A crowd of them would stop every running table.
            self._owe({Need.REPLY: self.due})
        else:
            return False
        return True

    def _owe(self, dues: dict[Need, float]) -> None:
        self.dues = dues
        self.priority = min(TERMS[need].priority for need in dues)
        # Among those that go first, an old need that could wait is no reason to jump the line.
        self.due = min(
            due
            for need, due in dues.items()
            if self.priority is not Priority.FIRST or TERMS[need].priority is Priority.FIRST
        )
