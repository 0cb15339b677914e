"""Tables in a chosen position, for a bot to find in its database when it starts."""

import time
from random import Random

from tests.core.matches import match_at
from tests.support.bot import QUICK
from tests.support.players import hand_message
from tgbot.options import Options
from tgbot.place import Place
from tgbot.settings import Settings
from tgbot.tables import clocks
from tgbot.tables.table import Table


def table_at(chat, game, seats, **settings):
    """`seats` has each seat's person, or None for a computer."""
    match = match_at(game, [person and person.id for person in seats])
    table = Table(Place(chat.id), Options(game.rules), "en", "classic", match, version=1)
    timing = Settings.model_construct(**QUICK | settings)
    return clocks.wound(table, timing, time.time(), Random(0))


async def sit_down(bot, chat, game, seats, **settings):
    """Start the bot with that position in play, and wait for everyone's hand."""
    people = [person for person in seats if person]
    await bot.store(table_at(chat, game, seats, **settings), *people)
    await bot.start(**settings)
    for person in people:
        await person.chat.until(lambda person=person: hand_message(person) or person.chat.from_bot)
