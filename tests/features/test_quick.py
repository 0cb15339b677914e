"""The queue by itself, with no chat or page."""

import time

from storage import people, quick
from storage.people import StoredPerson
from storage.quick import StoredWait
from tests.support.games import Games
from tgbot.features.quick import Wait

CROWD = range(1, 201)


async def test_asking_how_a_wait_stands_makes_no_pass_over_the_queue(database, monkeypatch):
    async with database.write() as connection:
        for person in CROWD:
            delay = 600 if person > 150 else 0
            await people.save(connection, StoredPerson(person, "Someone", reachable=True))
            await quick.save_wait(connection, StoredWait(person, time.time(), delay, 25))
    games = Games(database)
    games.capacity.is_in_maintenance = True
    await games.queue.resume()

    looks, ready_at = [], Wait.ready_at.fget
    monkeypatch.setattr(Wait, "ready_at", property(lambda it: looks.append(it) or ready_at(it)))
    assert [games.queue.status(person).waiting for person in CROWD] == [150] * 150 + [151] * 50
    assert len(looks) <= 3 * len(CROWD)
    await games.close()
