"""Tables in a chosen position, for a bot to find in its database when it starts."""

import asyncio
import time
from dataclasses import replace
from random import Random

from core import match as matches
from core.computers import STRATEGIES, Level
from core.kinds import Kind
from core.options import Options
from core.record import Move, Record
from core.rules import ONE_ROUND, PAIRS, HouseRules, each_for_themselves
from core.view import view
from storage.progress import overview
from tests.core.matches import match_at
from tests.core.notation import SEED, card_counts
from tests.support.bot import QUICK
from tests.support.players import hand_message, play_together
from tgbot.server.settings import Settings
from tgbot.tables import clocks
from tgbot.tables.table import Table
from tgbot.tables.view import Group

# Deals pairs a round of under thirty moves, if each plays the first card that fits.
SHORT_ROUND = bytes([107]) * 32


def table_at(chat, game, seats, **settings):
    """`seats` has each seat's person, or None for a computer."""
    return table_of(chat, match_at(game, [person and person.id for person in seats]), **settings)


def table_of(chat, stage, **settings):
    """A table at that lobby or match, with its clocks running."""
    options = Options(stage.game.rules) if isinstance(stage, matches.Match) else Options()
    table = Table(Kind.GROUP, stage, options, "en", "classic", version=1, saved_at=time.time())
    if chat.id > 0:
        table = replace(table, kind=Kind.SOLO, opener=chat.id)
    else:
        table = replace(table, group=Group(chat.id))
    timing = Settings.model_construct(**QUICK | settings)
    return clocks.with_deadlines(table, timing, table.saved_at)


def running_out(table, clock):
    """The table with no time left on that clock."""
    timer = next(timer for timer in table.deadlines if timer.clock is clock)
    return replace(table, deadlines={**table.deadlines, timer: table.saved_at})


def last_card(seats, *, individual=False):
    """A real one-round match, in which the first seat is on turn and has only to play a card."""
    return next(
        before
        for before, after in _real_moves(seats, individual)
        if after.game.winner is not None and before.game.turn == 0
    )


def first_exposure(seats):
    """A real match, in which someone has just failed to call Última."""
    return next(after for _, after in _real_moves(seats, individual=False) if after.game.exposed)


def _real_moves(seats, individual):
    """The match before and after each move, in one one-round match after another."""
    teams = each_for_themselves(len(seats)) if individual else PAIRS
    record = Record(SEED, teams, HouseRules(target=ONE_ROUND))
    people, rng = tuple(person and person.id for person in seats), Random(0)
    while True:
        match = matches.start(record, Level.RULE, people)
        while match.game.winner is None:
            before, seat = match, match.game.turn
            action = STRATEGIES[Level.RULE](view(match.game, seat), match.history, rng)
            match = matches.make(match, Move(seat, action))
            yield before, match


async def sit_down(bot, chat, game, seats, **settings):
    """Start the bot with that position in play, and wait for the table and everyone's hand."""
    await resume(bot, table_at(chat, game, seats, **settings), seats, **settings)
    # A table that came later could be taken for the answer to a test's first command.
    await chat.wait_for()


async def resume(bot, table, seats, **settings):
    people = [person for person in seats if person]
    await bot.store(table, *people)
    await bot.start(**settings)
    for person in people:
        await person.chat.until(lambda person=person: hand_message(person) or person.chat.from_bot)


async def finish_match(bot, chat, seats, *, individual=False, **settings):
    """Start the bot, and have the first seat win. Returns each person's copy of the result."""
    match = last_card(seats, individual=individual)
    await resume(bot, table_of(chat, match, **settings), seats, **settings)
    results = await play_together(*filter(None, seats))
    await chat.wait_for(button="Rematch")
    return results


async def skip_to_result(bot, *people):
    """As `play_together`, but all the moves before the last are made while the bot is stopped."""
    await bot.stop()
    timing = Settings.model_construct(**QUICK | bot.settings)
    for table in await open_tables(bot):
        later = replace(table, stage=_before_last_move(table.match), version=table.version + 1)
        await bot.store(clocks.with_deadlines(later, timing, table.saved_at))
    # Watching already, since a computer may make that move at once.
    results = asyncio.create_task(play_together(*people))
    await bot.start(**bot.settings)
    return await results


def _before_last_move(match):
    rng = Random(0)
    while True:
        if match.game.result is not None:
            match = matches.deal_next_round(match)
        seat = match.game.turn
        action = STRATEGIES[Level.RULE](view(match.game, seat), match.history, rng)
        after = matches.make(match, Move(seat, action, auto=not match.person_playing(seat)))
        if after.game.winner is not None:
            return match
        match = after


async def open_tables(bot):
    return [table for table in await bot.stored_tables() if not table.ending]


async def stored_table(bot):
    (table,) = await open_tables(bot)
    return table


async def stored_game(bot):
    return (await stored_table(bot)).match.game


async def stored_counts(bot):
    """How many cards each seat holds."""
    return card_counts(await stored_game(bot))


async def record_of(bot, person):
    """How many matches have counted for them, and how many of those they won."""
    async with bot.reading() as connection:
        career = (await overview.stats(connection, person.id, bot.now())).career
    return career.matches, career.wins
