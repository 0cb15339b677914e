"""Matches that were played to their end, for a bot to find in its database."""

from dataclasses import replace

from core import match as matches
from core.actions import Block
from core.computers import Level
from storage import matches as stored
from storage import people
from storage.people import StoredPerson
from storage.progress import ledger
from tests.core.progress.matches import closed


def replayed(record, seats, level=Level.RULE):
    match = matches.start(replace(record, moves=()), level, tuple(one and one.id for one in seats))
    for move in record.moves:
        if not isinstance(move.action, Block):  # A match makes those by itself.
            match = matches.make(match, move)
    return match


async def keep(bot, match_id, record, seats, *, group=None, kind="group", level=Level.RULE):
    """While the bot is stopped. `seats` has each seat's person, or None for a computer."""
    match = closed(replayed(record, seats, level), group and group.id, at=bot.now())
    home = group.id if group else seats[0].id if kind == "solo" else 0
    async with bot.writing() as connection:
        for one in filter(None, seats):
            await people.save(connection, StoredPerson(one.id, one.name, one.language, None, True))
        await stored.add(connection, match_id, match, home, None, kind, None)
        await ledger.credit(connection, match_id, match)
