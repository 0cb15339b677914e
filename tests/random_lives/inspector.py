"""Which rule is checked when."""

import logging
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from math import inf

from tests.random_lives import outcomes, records, rounds, seats
from tests.random_lives.steps import name_of
from tests.random_lives.world import NAMES


@contextmanager
def logged_errors():
    """The bot logs a fault in a listener or a background job, and carries on."""
    handler = BufferingHandler(capacity=inf)
    handler.setLevel(logging.ERROR)
    logging.root.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logging.root.removeHandler(handler)


class Inspector:
    def __init__(self, world, errors):
        self._world, self._errors = world, errors
        self._queued = {}

    async def check_news(self, news, steps):
        """After those steps, and all that followed from them."""
        world = self._world
        assert not self._errors, f"the bot logged an error: {self._errors[0]}"
        for change in news.tables:
            seats.check_table(change, steps)
            rounds.check_table(change.after)
            if change.is_closing and not change.after.is_lobby:
                outcomes.check(change.after)
                await records.check_stored_match(world, change.after)
        for before, after in news.tournaments:
            seats.check_tournament(before, after, steps)
            if (after.rounds_over, after.end) != (before.rounds_over, before.end):
                await records.check_tournament(world, after)
        waited, statuses = self._queued, {one: world.games.queue.status(one) for one in NAMES}
        self._queued = {one: it.partner and it.partner.id for one, it in statuses.items() if it}
        for person in waited.keys() - self._queued.keys():
            seats.check_wait(person, waited[person], news.tables, steps)
        seats.check_limits(world.witness)
        seats.check_nothing_vanished(world)
        for step in steps:
            if step.action == "move":
                rounds.check_it_can_end(step.table)

    async def audit(self):
        await records.check_people(self._world)

    async def check_all_is_over(self):
        witness = self._world.witness
        left_over = [*map(name_of, witness.open_tables), *witness.open_tournaments]
        assert not left_over, f"these never end: {left_over}"
        await self.audit()
        await records.check_rebuild(self._world)
