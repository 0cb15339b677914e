"""What a party's five chats show, and the waits for what they do not show yet."""

import re
from functools import partial
from typing import NamedTuple

from tests.support.players import move_buttons
from tgbot.playground.standin.waiting import Waiters

# Longer than any scenario: what never arrives shows in the figures instead.
PATIENCE_SECONDS = 3600


class Top(NamedTuple):
    round: int
    face: str


class Screens:
    def __init__(self, group, people, stopwatch):
        self.group = group
        self.chats = [group, *(person.chat for person in people)]
        # Those of the last match. Whatever is above them is old.
        self.results = dict.fromkeys(self.chats)
        self._stopwatch = stopwatch
        self._waiters = Waiters()
        # Each wait, with the screens that it still lacks.
        self._expected = {}

    def hand_of(self, person):
        return person.chat.find("Your hand:", after=self.results[person.chat])

    def table_in(self, chat):
        return chat.find("On the table:", after=self.results[chat])

    def result_in(self, chat):
        return chat.find(button="Rematch", after=self.results[chat])

    def deal(self, number):
        def is_dealt_in(chat):
            return (screen := self.table_in(chat)) and top_of(screen).round >= number

        return [partial(is_dealt_in, chat) for chat in self.chats]

    def expect(self, measure, since, screens):
        wait = self._stopwatch.begin(measure, since)
        self._expected[wait] = list(screens)
        self.check()
        return wait

    def forget(self, wait):
        self._expected.pop(wait, None)
        self._stopwatch.forget(wait)

    def check(self):
        for wait, lacking in list(self._expected.items()):
            lacking[:] = [arrived for arrived in lacking if not arrived()]
            if not lacking:
                wait.end()
                del self._expected[wait]
        self._waiters.check()

    async def until(self, condition):
        return await self._waiters.until(condition, PATIENCE_SECONDS, self.group.transcript)


def top_of(screen):
    number = re.search(r"Round (\d+)", screen.text)[1]
    return Top(int(number), re.search(r"On the table: (\S+)", screen.text)[1])


def step_of(hand):
    """The turn that its move buttons are for. A hand that lags has those of one already played."""
    buttons = move_buttons(hand) if hand else None
    return int(buttons[0].data.split(":")[2]) if buttons else -1
