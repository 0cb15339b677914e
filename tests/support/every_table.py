"""Something in every table of the database. A new table must be filled here."""

from sqlalchemy import insert

from core.progress.periods import month_of
from core.progress.reminders import Reminder
from storage import admin, chats, matches, people, quick, reminders, reports, schema, tournaments
from storage.admin import Entry, Measure
from storage.in_play import open_tables, open_tournaments
from storage.people import StoredPerson
from storage.progress import boards, ledger
from storage.reports import Complaint, Report
from storage.schema import purchases, season_backlog, worn_items
from storage.seasons import standings
from tests.core.progress.matches import closed, won_by


async def fill_with_play(connection, names, group_id, now):
    """Four people, by id, have done all that a player can."""
    everyone = tuple(names)
    match = won_by(0, everyone)
    for one, name in names.items():
        await people.save(connection, StoredPerson(one, name, is_muted=True))
    await matches.add(connection, "played", closed(match, at=now), group_id, None, None, None)
    await ledger.credit(connection, "played", closed(match, group_id, now))
    await standings.claim_announcement(connection, group_id, month_of(now))
    places = [tournaments.Place(one, 1 + n // 2, 3) for n, one in enumerate(everyone)]
    await tournaments.add(connection, tournaments.Finished("cup", group_id, now, 3, 2), places)
    await tournaments.award_trophies(connection, "cup", dict.fromkeys(everyone, 40), now)
    await matches.add_closed(connection, "unpaid", closed(match, group_id, now))
    await chats.save_settings(connection, group_id, {"target": 500})
    for one, partner in zip(everyone, reversed(everyone), strict=True):
        theirs = {"person_id": one, "item_id": "clover"}
        await connection.execute(insert(purchases).values(**theirs, price=0))
        await connection.execute(insert(worn_items).values(**theirs, slot="badge"))
        await chats.save_settings(connection, one, {"target": 500})
        await chats.watch(connection, group_id, one)
        await people.add_dead_hand(connection, one, 1)
        await people.finish_lesson(connection, one)
        await reminders.save(connection, one, Reminder(int(now)))
        await quick.save_wait(connection, quick.StoredWait(one, now, 0, 25, partner))
        await quick.add_leaver(connection, one, "played", now)
        await boards.set_hidden(connection, one, True)


async def fill_with_measures(connection, everyone, now):
    """All are owners, renamed, banned and reported. The first has had a ban, and given one."""
    for one in everyone:
        await admin.give_name(connection, one, "Player")
        await connection.execute(insert(schema.bans).values(person_id=one))
    for one, other in zip(everyone, reversed(everyone), strict=True):
        await reports.add(
            connection, Report(f"r{one % 100}", now, one, other, Complaint.NAME, None)
        )
    await admin.save_owner_menus(connection, everyone)
    await admin.record_measure(connection, Entry(now, everyone[1], Measure.BAN, everyone[0]))
    await admin.record_measure(connection, Entry(now, everyone[0], Measure.BAN, everyone[3]))


async def fill_the_rest(connection, now):
    """With rows that are nobody's, and that no bot could play from."""
    await open_tables.save(connection, "open", 1, "{}")
    await open_tournaments.save(connection, "open", 1, "{}")
    await admin.set_maintenance(connection, True)
    await connection.execute(insert(schema.relay).values(body="{}", posted_at=now))
    await connection.execute(insert(schema.pictures).values(key="deck", file_id="1"))
    await connection.execute(insert(season_backlog).values(match_id="older"))
