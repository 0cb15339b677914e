"""Matches already under way, so that a short run has the mix of a long evening."""

import time
from dataclasses import replace

from core import match as matches
from core.actions import CALL
from core.computers import DEFAULT_LEVEL
from core.computers.simple import play_by_rule
from core.kinds import Kind
from core.lobby import empty_lobby
from core.record import Record
from core.shuffle import SEED_BYTES
from core.view import view
from storage import chats, people
from storage.in_play import open_tables
from storage.people import StoredPerson
from tgbot.server.settings import Settings
from tgbot.tables import clocks, codec
from tgbot.tables.table import Table
from tgbot.tables.view import Group

# Several matches' worth, so that where it stops is any moment of any match.
MOST_MOVES = 600


async def store_options(connection, party, options):
    await chats.save_settings(connection, party.group.id, options.dump())


async def store_match(connection, party, number, options, rng):
    match = under_way(tuple(person.id for person in party.people), options.rules, rng)
    table = Table(Kind.GROUP, match, options, "en", "classic", Group(party.group.id))
    table = replace(table, number=number, version=1, saved_at=time.time())
    table = clocks.with_deadlines(table, Settings.model_construct(), table.saved_at)
    await open_tables.save(connection, table.id, table.version, codec.dump(table))
    for one in party.people:
        await people.save(connection, StoredPerson(one.id, one.name, one.language, None, True))


def under_way(seated, rules, rng):
    match, action, moves = None, None, rng.randrange(MOST_MOVES)
    # Never just after a call: its player would not know of it, and would wait for a race.
    while moves > 0 or not match or match.game.result or match.game.four or action == CALL:
        moves -= 1
        if not match or match.game.winner is not None:
            record = Record(rng.randbytes(SEED_BYTES), empty_lobby(individual=False).teams, rules)
            match = matches.start(record, DEFAULT_LEVEL, seated)
        elif match.game.result:
            match = matches.deal_next_round(match)
        else:
            seen = view(match.game, match.game.turn)
            action = CALL if CALL in seen.actions else play_by_rule(seen, match.history, rng)
            match = matches.act(match, seated[match.game.turn], action)
    return match
