"""A database of 100,000 players and 1,000,000 results, for the benchmark of progress."""

import time
from dataclasses import replace
from itertools import accumulate, islice
from random import Random

from sqlalchemy import func, insert, select

from core.outcome import decide
from core.progress.career import Career
from core.progress.settlement import settle
from core.progress.skill import Skill
from core.snapshot import dump_record
from storage import schema, tournaments
from storage.progress import ledger
from storage.progress.ledger import Line, line_row
from storage.schema import careers, credited_matches, results, season_backlog
from storage.seasons import backlog
from tests.core.progress.matches import FOUR, NOON

PLAYERS = 100_000
RESULTS = 1_000_000
BATCH = 2_000
COUNTED_AT_ONCE = 200
FIRST_MATCH_AT = NOON - RESULTS // 4
TOURNAMENTS = 500
# Shared out by Zipf's law, so that one person in 20 has the commonest.
FIRST_NAMES = 10_000

EVERYONE = range(1, PLAYERS + 1)
# Person 1 plays in one match in 25, and this group's 5,000 players in one in 10.
KEENEST = 1
BIG_GROUP, BIG_GROUP_PLAYERS = -1, EVERYONE[:5_000]
SMALL_GROUP_SIZE = 20


def seatings(rng):
    """Each match's group and four people. The first matches seat everybody once."""
    for first in EVERYONE[::4]:
        yield small_group_of(first), range(first, first + 4)
    while True:
        lot = rng.random()
        if lot < 0.04:
            yield BIG_GROUP, [KEENEST, *rng.sample(BIG_GROUP_PLAYERS[1:], 3)]
        elif lot < 0.1:
            yield BIG_GROUP, rng.sample(BIG_GROUP_PLAYERS, 4)
        else:
            first = rng.choice(EVERYONE[::SMALL_GROUP_SIZE])
            yield small_group_of(first), rng.sample(range(first, first + SMALL_GROUP_SIZE), 4)


def small_group_of(person):
    return -2 - (person - 1) // SMALL_GROUP_SIZE


def ledger_rows(matches, rng):
    """A few real matches over and over, a second apart, with other people and skills."""
    settled = [
        settle(match, decide(match), dict.fromkeys(FOUR, Career()), {}, NOON) for match in matches
    ]
    for number, (group, seated) in enumerate(seatings(rng)):
        for seat, result in enumerate(rng.choice(settled).values()):
            skill = Skill(rng.gauss(25, 4), rng.uniform(4, 8))
            partner_id, at = seated[(seat + 2) % 4], FIRST_MATCH_AT + number
            theirs = replace(result, at=at, partner_id=partner_id, skill=skill)
            yield line_row(Line(f"{number:016x}", seated[seat], group, theirs))


async def load(database, table, rows):
    while batch := list(islice(rows, BATCH)):
        async with database.write() as connection:
            await connection.execute(insert(table), batch)


def people_rows():
    weights = accumulate(1 / rank for rank in range(2, FIRST_NAMES + 2))
    names = Random(0).choices(range(FIRST_NAMES), cum_weights=list(weights), k=PLAYERS)
    for one, name in zip(EVERYONE, names, strict=True):
        yield {"id": one, "name": f"Name{name}", "reachable": True}


async def fill(database, matches, rng):
    await load(database, schema.people, people_rows())
    await load(database, results, islice(ledger_rows(matches, rng), RESULTS))
    started = time.perf_counter()
    await ledger.rebuild_all(database)
    print(f"  rebuilding every total took {time.perf_counter() - started:.0f} s", flush=True)
    async with database.read() as connection:
        sizes = {}
        for table in (careers, results):
            sizes[table.name] = await connection.scalar(select(func.count()).select_from(table))
    assert sizes == {"careers": PLAYERS, "results": RESULTS}, sizes
    await count_seasons(database)
    await store_records(database, matches)
    await store_tournaments(database)


async def count_seasons(database):
    """From the ledger alone: the few records would be played again for nothing."""
    match_ids = [f"{number:016x}" for number in range(RESULTS // 4)]
    await load(database, credited_matches, ({"id": one} for one in match_ids))
    await load(database, season_backlog, ({"match_id": one} for one in match_ids))
    started = time.perf_counter()
    for first in range(0, len(match_ids), COUNTED_AT_ONCE):
        async with database.write() as connection:
            some = match_ids[first : first + COUNTED_AT_ONCE]
            await backlog.count(connection, dict.fromkeys(some))
    print(f"  counting the seasons took {time.perf_counter() - started:.0f} s", flush=True)


async def store_records(database, matches):
    """One of the real matches' records for each match of the ledger."""
    records = [dump_record(match.record) for match in matches]
    for first in range(0, RESULTS, BATCH):
        async with database.write() as connection:
            some = select(results.c["match_id", "person_id", "group_id", "at"])
            some = some.where(results.c.id.between(first + 1, first + BATCH)).order_by(results.c.id)
            lines = (await connection.execute(some)).all()
            rows = [
                {
                    "id": line.match_id,
                    "chat_id": line.group_id,
                    "ended_at": line.at,
                    "seats": 4,
                    "record": records[number % len(records)],
                }
                for number, line in enumerate(lines[::4])
            ]
            seats = [
                {"match_id": line.match_id, "seat": number % 4, "person_id": line.person_id}
                for number, line in enumerate(lines)
            ]
            await connection.execute(insert(schema.matches), rows)
            await connection.execute(insert(schema.match_seats), seats)


async def store_tournaments(database):
    """The big group's, of 64 people each. The keenest player has won them all."""
    rng = Random(0)
    for number in range(TOURNAMENTS):
        at = rng.uniform(FIRST_MATCH_AT, NOON)
        tournament = tournaments.Finished(f"cup-{number}", BIG_GROUP, at, rounds=5, pairs=32)
        entrants = [KEENEST, *rng.sample(BIG_GROUP_PLAYERS[1:], 63)]
        places = [tournaments.Place(one, 1 + n // 2, 0) for n, one in enumerate(entrants)]
        async with database.write() as connection:
            await tournaments.add(connection, tournament, places)
            await tournaments.award_trophies(
                connection, tournament.id, dict.fromkeys(entrants[:2], 0), at
            )
