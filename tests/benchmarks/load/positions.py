"""Matches already under way, so that a short run has the mix of a long evening."""

import time

from core import match as matches
from core.actions import CALL
from core.computers import DEFAULT_LEVEL
from core.computers.simple import play_by_rule
from core.lobby import empty_lobby
from core.record import Record
from core.shuffle import SEED_BYTES
from core.view import view
from storage import chats, people, tables
from storage.people import StoredPerson
from tgbot.place import Place
from tgbot.settings import Settings
from tgbot.tables import clocks, codec
from tgbot.tables.table import Table

# Several matches' worth, so that where it stops is any moment of any match.
MOST_MOVES = 600


async def store_options(connection, party, options):
    await chats.save_settings(connection, party.group.id, options.dump())


async def store_match(connection, party, options, rng):
    match = _under_way(tuple(person.id for person in party.people), options.rules, rng)
    table = Table(Place(party.group.id), options, "en", "classic", match, version=1)
    table = clocks.wound(table, Settings.model_construct(), time.time(), rng)
    await tables.save(connection, table.id, table.version, codec.dump(table))
    for one in party.people:
        await people.save(connection, StoredPerson(one.id, one.name, one.language, None, True))


def _under_way(seated, rules, rng):
    match, moves = None, rng.randrange(MOST_MOVES)
    while moves > 0 or not match or match.game.result or match.game.four:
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
