"""Something in every table of the database. A new table must be filled here."""

from sqlalchemy import insert

from core.progress.periods import month_of
from core.progress.reminders import Reminder
from storage import (
    chats,
    closed_matches,
    matches,
    measures,
    owners,
    people,
    progress,
    quick,
    schema,
    tables,
)
from storage.learning import newcomers, reminders
from storage.measures import Entry, Measure
from storage.people import StoredPerson
from storage.progress.schema import purchases, worn_items
from storage.seasons import winners
from storage.seasons.schema import season_backlog
from storage.tournaments import current, finished, trophies
from tests.core.progress.matches import won_by


async def fill_with_play(connection, names, group_id, now):
    """Four people, by id, have done all that a player can."""
    everyone = tuple(names)
    match = won_by(0, everyone)
    for one, name in names.items():
        await people.save(connection, StoredPerson(one, name))
    await matches.add(connection, "played", match, group_id, None, now)
    await progress.credit(connection, "played", match, group_id, now)
    await winners.claim(connection, group_id, month_of(now))
    places = [finished.Place(one, 1 + n // 2, 3) for n, one in enumerate(everyone)]
    await finished.add(connection, finished.Finished("cup", group_id, now, 3, 2), places)
    await trophies.award(connection, "cup", dict.fromkeys(everyone, 40), now)
    await closed_matches.add(connection, "unpaid", match, group_id, now)
    await chats.save_settings(connection, group_id, {"target": 500})
    for one in everyone:
        theirs = {"person_id": one, "item_id": "clover"}
        await connection.execute(insert(purchases).values(**theirs, price=0))
        await connection.execute(insert(worn_items).values(**theirs, slot="badge"))
        await chats.save_settings(connection, one, {"target": 500})
        await chats.watch(connection, group_id, one)
        await people.add_dead_hand(connection, one, 1)
        await newcomers.finish_lesson(connection, one)
        await reminders.save(connection, one, Reminder(int(now)))
        await quick.save_wait(connection, quick.StoredWait(one, now, 0, 25))
        await quick.add_leaver(connection, one, "played", now)
        await progress.set_hidden(connection, one, True)


async def fill_with_measures(connection, everyone, now):
    """All are owners, renamed and banned. The first has had a ban, and given one."""
    for one in everyone:
        await measures.give_name(connection, one, "Player")
        await connection.execute(insert(schema.bans).values(person_id=one))
    await owners.save(connection, everyone)
    await measures.record(connection, Entry(now, everyone[1], Measure.BAN, everyone[0]))
    await measures.record(connection, Entry(now, everyone[0], Measure.BAN, everyone[3]))


async def fill_the_rest(connection, now):
    """With rows that are nobody's, and that no bot could play from."""
    await tables.save(connection, "open", 1, "{}")
    await current.save(connection, "open", 1, "{}")
    await measures.set_maintenance(connection, True)
    await connection.execute(insert(schema.relay).values(body="{}", posted_at=now))
    await connection.execute(insert(schema.pictures).values(key="deck", file_id="1"))
    await connection.execute(insert(season_backlog).values(match_id="older"))
