"""One seed's run: choose a step, take it, and check every rule. Its story is told if one fails."""

import asyncio
import shutil
from collections import Counter
from dataclasses import replace
from random import Random

from core.events import RoundWon
from core.refusals import Refused
from tests.chat.delivery.timeless import timeless
from tests.random_lives.habits import ACTIONS, HABITS
from tests.random_lives.inspector import Inspector, logged_errors
from tests.random_lives.repeatable import repeatable
from tests.random_lives.steps import kind_of, name_of
from tests.random_lives.witness import Witness
from tests.random_lives.world import GROUPS, NAMES, SLOW_GROUP, World, wait
from tgbot.tables.declined import Declined
from tgbot.tables.view import Ending

STEPS = 300
# Reading everyone's records back is too dear to do after each step.
AUDIT_EVERY = 60
# An action is this much likelier until it has worked once, so that the rare ones are reached.
UNTRIED = 5
# The share of steps that two people take together, and that the process does not survive.
TWO_AT_ONCE, KILLED = 0.1, 0.03
# Longer than any table or tournament may wait.
A_MONTH = 30 * 24 * 3600


def live(seed, migrated_file, folder, steps=STEPS):
    """The same seed lives the same life, on a copy of that empty SQLite database."""
    file = shutil.copy(migrated_file, folder / f"{seed}.db")
    with repeatable(seed), logged_errors() as errors:
        life = Life(f"sqlite:///{file}", seed, errors)
        timeless(life.live)(steps)
    return life


class Life:
    def __init__(self, database_url, seed, errors):
        self.rng, self.witness = Random(seed), Witness()
        self.world = World(database_url, self.rng, self.witness)
        self.seed, self.habit = seed, HABITS[seed % len(HABITS)]
        self.story, self.reached = [], Counter()
        self._inspector = Inspector(self.world, errors)

    async def live(self, steps):
        await self.world.start()
        try:
            for chat_id in (*NAMES, *(group.id for group in GROUPS)):
                is_slow = chat_id == SLOW_GROUP.id or self.rng.random() < self.habit.slow_share
                choices = {"target": 0, "pace": "slow" if is_slow else "normal", "guests": True}
                await self.world.games.groups.choose(chat_id, choices)
            for number in range(1, steps + 1):
                await self._take_a_step(number)
            await self._fall_silent()
        except Exception as fault:
            fault.add_note("\n".join([f"The story of seed {self.seed}:", *self.story]))
            raise
        finally:
            await self.world.kill()

    async def _take_a_step(self, number):
        people = self.rng.sample(list(NAMES), 2 if self.rng.random() < TWO_AT_ONCE else 1)
        steps = [await self._choose(person) for person in people]
        if len(steps) > 1:
            # Each may spoil what the other was offered.
            steps = [replace(step, is_offered=False) for step in steps]
        await asyncio.gather(*(self._do(number, step) for step in steps))
        if self.rng.random() < KILLED:
            await self._restart(number)
        await wait()
        await self._check(steps)
        if number % AUDIT_EVERY == 0:
            await self._inspector.audit()

    async def _choose(self, person):
        who = await self.world.visit(person)
        weights = {action: self._weight(action) for action in ACTIONS}
        while True:
            [action] = self.rng.choices(list(weights), weights.values())
            if steps := list(action(self.world, who)):
                steps = [replace(one, person=person, action=action.__name__) for one in steps]
                untried = [one for one in steps if not self.reached[one.sort]]
                return self.rng.choice(untried or steps)
            del weights[action]

    def _weight(self, action):
        usual = ACTIONS[action] * self.habit.favours.get(action, 1)
        return usual if self.reached[action.__name__] else usual * UNTRIED

    async def _do(self, number, step):
        line = len(self.story)
        self.story.append(f"{number}. {step}")
        try:
            await step.do()
        except (Declined, Refused) as refusal:
            self.story[line] += f" (refused: {refusal})"
            self.reached["refused", str(refusal)] += 1
            assert not step.is_offered, f"what was offered was refused: {self.story[line]}"
        else:
            self.reached[step.action] += 1
            self.reached[step.sort] += 1

    async def _restart(self, number):
        """At any point of the work that follows a step, such as paying for a match."""
        for _ in range(self.rng.choice((0, self.rng.randrange(100)))):
            await asyncio.sleep(0)
        await self.world.kill()
        seconds = self.rng.choice((1, 1, 400))
        self.story.append(f"{number}. The process is killed, and starts {seconds} s later")
        await wait(seconds)
        await self.world.start()
        self.reached["restart"] += 1

    async def _fall_silent(self):
        self.story.append("Everyone falls silent for a month")
        await wait(A_MONTH)
        await self._check([])
        await self._inspector.check_all_is_over()

    async def _check(self, steps):
        news = self.witness.take_news()
        for change in news.tables:
            self._note(change, steps)
        self.reached.update(("tournament", after.end) for _, after in news.tournaments)
        self.reached.update("latecomer" for _, after in news.tournaments if after.latecomers)
        await self._inspector.check_news(news, steps)

    def _note(self, change, steps):
        before, after, _ = change
        if change.is_closing:
            self.story.append(f"     {name_of(after)} closes: {after.ending}")
            self.reached[after.ending] += 1
            self.reached[after.ending, kind_of(after)] += 1
            if outcome := after.outcome:
                self.reached.update(outcome.verdicts)
                is_upset = after.match.public.winner not in (None, outcome.winner)
                self.reached["forfeit against the cards"] += is_upset and outcome.winner is not None
        if not any(step.action == "end" for step in steps):
            is_carried = before.end_votes and change.is_closing and after.ending is Ending.ENDED
            self.reached["vote carried as someone went"] += bool(is_carried)
        for event in after.events_since(before):
            self.reached["blocked round"] += isinstance(event, RoundWon) and event.is_blocked
