"""Four people and their group. They act on what their screens show, and time what they wait for."""

from functools import partial

from tests.benchmarks.load.corner import Corner
from tests.benchmarks.load.onlooker import Onlooker
from tests.benchmarks.load.screens import PATIENCE_SECONDS, Screens, step_of, top_of
from tests.benchmarks.load.seating import Seating
from tests.support.players import FACES, line_after, move_buttons

NAMES = ("Ana", "Rui", "Eva", "Tiago")
CALLS_ULTIMA = 0.85
CHALLENGES = 0.25


class Party:
    def __init__(self, telegram, number, stopwatch, rng, break_seconds, shared_group=None):
        self.people = [telegram.person(f"{name} {number}", started=True) for name in NAMES]
        if shared_group:
            for person in self.people:
                person.join(shared_group)
            self.group = Corner(shared_group, self.people)
        else:
            self.group = telegram.group(f"Group {number}", self.people)
        self._screens = Screens(self.group, self.people, stopwatch)
        self.chats = self._screens.chats
        self.seating = Seating(self.people, self._screens, stopwatch, rng)
        self._onlooker = Onlooker(self.people, stopwatch)
        self._stopwatch = stopwatch
        self._rng = rng
        self._break_seconds = break_seconds
        self._refresh = None
        self._step_played = -1
        self._step_shown = {}
        self._thinking = None

    def see(self, change):
        if change.message.chat.id == self.group.id:
            self._see_group(change)
        else:
            person = change.message.chat.user
            hand = self._screens.hand_of(person)
            self._step_shown[person] = step_of(hand)
            self._onlooker.see_hand(person, hand, change)
        self._screens.check()

    def add_up(self):
        """Count the turn that is under way too."""
        self._onlooker.add_up(on_turn=self._thinking)

    async def play_match(self, rhythm):
        """Returns once all five chats show the result."""
        screens, deal = self._screens, None
        while person := await self._next_turn():
            tapped_at, has_gone_out, number = await self._move(person, rhythm)
            if has_gone_out:
                due = tapped_at + self._break_seconds
                deal = screens.expect("deal", due, screens.deal(number + 1))
                self._stopwatch.count("rounds")
            else:
                screens.expect("hand", tapped_at, [self._turn_on_show])
        results = [partial(screens.result_in, chat) for chat in self.chats]
        if deal:
            # That round was the last.
            screens.forget(deal)
            screens.expect("result", tapped_at, results)
        await screens.until(lambda: all(result() for result in results))
        screens.results = {chat: screens.result_in(chat) for chat in self.chats}
        self._step_played, self._step_shown = -1, {}
        self._onlooker.note_end_of_match()
        self._stopwatch.count("matches")

    def _see_group(self, change):
        message = change.message
        if message is self.group.find():
            if self._refresh:
                self._refresh.end()
            is_in_play = "Última" in message.labels
            self._refresh = self._stopwatch.begin("table", change.at) if is_in_play else None
        if message is self._screens.table_in(self.group):
            self._onlooker.see_table(message)

    async def _move(self, person, rhythm):
        hand = self._screens.hand_of(person)
        button, number = self._choose(move_buttons(hand)), top_of(hand).round
        face = button.label if button.label.startswith(FACES) else None
        self._step_played, self._thinking = step_of(hand), person
        calls = face and _cards_in(hand) == 2 and self._rng.random() < CALLS_ULTIMA
        if calls:
            await person.tap(hand, "Última").answered(PATIENCE_SECONDS)
        await rhythm.next_move()
        # A penalty may have changed their cards meanwhile.
        held = _cards_in(self._screens.hand_of(person) or hand)
        has_gone_out = face is not None and held == 1
        tapped_at, self._thinking = person.tap(hand, button).at, None
        self._stopwatch.count("moves")
        self._onlooker.note_move(person, face, has_gone_out=has_gone_out)
        if face and held == 2 and not calls:
            self._onlooker.note_race(person, tapped_at)
        return tapped_at, has_gone_out, number

    def _choose(self, buttons):
        if buttons[-1].label.startswith("Challenge"):
            return buttons[-1 if self._rng.random() < CHALLENGES else 0]
        cards = [button for button in buttons if button.label.startswith(FACES)]
        coloured = [button for button in cards if not button.label.startswith("🌈")]
        return self._rng.choice(coloured or cards or buttons)

    async def _next_turn(self):
        """Who has a new move to make; None once the match is over."""
        await self._screens.until(
            lambda: self._turn_on_show() or any(map(self._screens.result_in, self.chats))
        )
        return self._turn_on_show()

    def _turn_on_show(self):
        new = (person for person, step in self._step_shown.items() if step > self._step_played)
        return next(new, None)


def _cards_in(hand):
    return len(line_after(hand, "Your hand:").split())
