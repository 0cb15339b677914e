"""The pace of the daily reminders, with no chat."""

import time

from core.progress.periods import DAY
from core.progress.reminders import asked_for
from storage import people, reminders
from storage.people import StoredPerson
from tests.core.matches import ANA, EVA, RUI
from tests.support.games import Games
from tests.support.watching import eventually
from tgbot.features.reminders import Reminders

PAUSE = 0.2


class OneAtATime:
    def __init__(self):
        self.sent_at = []

    def batch_size(self):
        return 1

    def may_disturb(self, _):
        return True

    async def deliver(self, batch, _):
        self.sent_at += [time.monotonic()] * len(batch)


async def test_someone_who_turns_theirs_off_does_not_hurry_the_next_batch(database, monkeypatch):
    monkeypatch.setattr("tgbot.features.reminders.BATCH_SECONDS", PAUSE)
    async with database.write() as connection:
        for person in (ANA, RUI):
            await people.save(connection, StoredPerson(person, "Someone", reachable=True))
            await reminders.save(connection, person, asked_for(time.time() - DAY - 1))
    games, sender = Games(database), OneAtATime()
    daily = Reminders(database, games.people, sender, games.runtime)
    await daily.look_soon()
    await daily.turn_off(EVA)
    await eventually(lambda: len(sender.sent_at) == 2)
    assert sender.sent_at[1] - sender.sent_at[0] >= PAUSE
    await games.close()
