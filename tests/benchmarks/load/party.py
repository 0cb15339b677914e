"""Four people and their group. They act on what their screens show, and time what they wait for."""

import asyncio
import re
import time
from functools import partial

from tests.support.players import FACES, cards_of, hand_message, move_buttons
from tgbot.playground.standin.waiting import Waiters

NAMES = ("Ana", "Rui", "Eva", "Tiago")
CALLS_ULTIMA = 0.85
CHALLENGES = 0.25
# Longer than any scenario: what never arrives shows in the figures instead.
PATIENCE_SECONDS = 3600


class Party:
    def __init__(self, telegram, number, stopwatch, rng, break_seconds):
        self.people = [telegram.person(f"{name} {number}", started=True) for name in NAMES]
        self.group = telegram.group(f"Table {number}", self.people)
        self.chats = [self.group, *(person.chat for person in self.people)]
        self._stopwatch = stopwatch
        self._rng = rng
        self._break_seconds = break_seconds
        self._waiters = Waiters()
        # Each wait, with the screens that it still lacks.
        self._expected = {}
        self._refresh = None
        self._lobby = None
        self._step = -1
        self._results = dict.fromkeys(self.chats)

    def see(self, change):
        message = change.message
        if message.chat is self.group and message is self.group.find():
            if self._refresh:
                self._refresh.end()
            is_in_play = "Última" in message.labels
            self._refresh = self._stopwatch.begin("table", change.at) if is_in_play else None
        for wait, lacking in list(self._expected.items()):
            lacking[:] = [arrived for arrived in lacking if not arrived()]
            if not lacking:
                wait.end()
                del self._expected[wait]
        self._waiters.check()

    async def open_lobby(self, rhythm):
        opener, *others = self.people
        opener.say("/play", to=self.group)
        lobby = await self._new_lobby()
        for person in others:
            await rhythm.react()
            await self._sit(person, lobby, "Join")
        await self._start(rhythm)

    async def rematch(self, rhythm):
        async def sit_down(person):
            await self._sit(person, self._results[person.chat], "Rematch")

        opener, *others = self.people
        await rhythm.react()
        await asyncio.gather(self._new_lobby(), sit_down(opener))
        for person in others:
            await rhythm.react()
            await sit_down(person)
        await self._start(rhythm)

    async def play_match(self, rhythm):
        """Returns once all five chats show the result."""
        deal = None
        while turn := await self._next_turn():
            person, hand = turn
            tapped_at, has_gone_out, number = await self._move(person, hand, rhythm)
            if has_gone_out:
                deal = self._expect_deal(number + 1, tapped_at + self._break_seconds)
                self._stopwatch.count("rounds")
            else:
                self._expect("hand", tapped_at, [self._turn_on_show])
        # That round was the last.
        self._expected.pop(deal, None)
        results = [partial(self._result_in, chat) for chat in self.chats]
        if deal:
            self._stopwatch.forget(deal)
            self._expect("result", tapped_at, results)
        await self._until(lambda: all(result() for result in results))
        self._results = {chat: self._result_in(chat) for chat in self.chats}
        self._stopwatch.count("matches")

    async def _move(self, person, hand, rhythm):
        button, held = self._choose(move_buttons(hand)), len(cards_of(person))
        is_card, number = button.label.startswith(FACES), _round_of(hand)
        self._step = _step_of(button)
        if is_card and held == 2 and self._rng.random() < CALLS_ULTIMA:
            await person.tap(hand, "Última").answered(PATIENCE_SECONDS)
        await rhythm.next_move()
        # A penalty may have changed their cards meanwhile.
        held = len(cards_of(person)) if hand_message(person) else held
        self._stopwatch.count("moves")
        return person.tap(hand, button).at, is_card and held == 1, number

    def _choose(self, buttons):
        if buttons[-1].label.startswith("Challenge"):
            return buttons[-1 if self._rng.random() < CHALLENGES else 0]
        cards = [button for button in buttons if button.label.startswith(FACES)]
        coloured = [button for button in cards if not button.label.startswith("🌈")]
        return self._rng.choice(coloured or cards or buttons)

    async def _next_turn(self):
        """Who has a new move to make, and their hand; None once the match is over."""
        await self._until(lambda: self._turn_on_show() or any(map(self._result_in, self.chats)))
        return self._turn_on_show()

    def _turn_on_show(self):
        for person in self.people:
            hand = hand_message(person)
            if hand and (buttons := move_buttons(hand)) and _step_of(buttons[0]) > self._step:
                return person, hand
        return None

    def _result_in(self, chat):
        return chat.find(button="Rematch", after=self._results[chat])

    async def _new_lobby(self):
        lobby = partial(self.group.find, button="Start", after=self._lobby)
        self._expect("lobby", time.monotonic(), [lobby])
        self._lobby = await self._until(lobby)
        return self._lobby

    async def _sit(self, person, message, label):
        answer = await person.tap(message, label).answered(PATIENCE_SECONDS)
        if answer.url:
            sent = person.follow(answer.url)
            await self._until(lambda: person.chat.find(after=sent))

    async def _start(self, rhythm):
        await rhythm.react()
        self._step = -1
        self._expect_deal(1, self.people[0].tap(self._lobby, "Start").at)

    def _expect_deal(self, number, since):
        def is_dealt_in(chat):
            screen = chat.find("On the table:", after=self._results[chat])
            return screen and _round_of(screen) >= number

        return self._expect("deal", since, [partial(is_dealt_in, chat) for chat in self.chats])

    def _expect(self, measure, since, screens):
        wait = self._stopwatch.begin(measure, since)
        self._expected[wait] = [arrived for arrived in screens if not arrived()]
        if not self._expected[wait]:
            wait.end()
            del self._expected[wait]
        return wait

    async def _until(self, condition):
        return await self._waiters.until(condition, PATIENCE_SECONDS, self.group.transcript)


def _step_of(button):
    """A hand that lags still has the buttons of a turn already played."""
    return int(button.data.split(":")[2])


def _round_of(message):
    return int(re.search(r"Round (\d+)", message.text)[1])
