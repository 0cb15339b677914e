"""Two known positions, and ways to wait until the database and the screens agree with one."""

import asyncio
import inspect

from core.cards import in_order
from core.rules import ONE_ROUND
from tests.core.notation import position
from tests.support.players import hand_message, line_after, move_buttons
from tgbot.chat.cards import face, faces
from tgbot.locales import LANGUAGES

# Each can follow with a red card, twice.
MID_ROUND = position("R7", ["R1 R2 B3 B4", "R3 R4 G5 G6", "R5 R6 Y1 Y2", "R8 R9 B1 B2"])
# The first player's 🔴1 ends the match.
LAST_CARD = position("R7", ["R1", "G1 G2", "Y1 Y2", "B1 B2"], target=ONE_ROUND)


async def eventually(condition, within=30):
    """The first true value of a condition that nothing announces. It may be asynchronous."""
    async with asyncio.timeout(within):
        while True:
            value = condition()
            if value := await value if inspect.isawaitable(value) else value:
                return value
            await asyncio.sleep(0.02)


async def once_stored(bot, condition):
    """The stored table that meets the condition, as soon as one does."""

    async def matching():
        return next(filter(condition, await bot.stored_tables()), None)

    return await eventually(matching)


async def all_retired(bot):
    async def none_is_left():
        return not await bot.stored_tables()

    await eventually(none_is_left)


async def block_noticed(bot, person):
    """They block the bot. Until it has stored that, another's tap may overtake the news."""

    async def is_unreachable():
        return not (await bot.stored_person(person)).reachable

    person.block()
    await eventually(is_unreachable)


async def profile_published(telegram):
    """Once the last call of the last language is in."""
    codes = {"", *(language[:2] for language in LANGUAGES)}
    await telegram.until(lambda: telegram.profile.short_descriptions.keys() == codes)
    return telegram.profile


async def play(person, label):
    """Tap that button as soon as their hand has it, and return the answer."""
    hand = await person.chat.wait_for("Your hand:", button=label)
    return await person.tap(hand, label)


def hand_on_turn(people, step):
    """The hand whose move buttons are for that step of the game, if one is on show."""
    for hand in filter(None, map(hand_message, people)):
        if any(button.data.split(":")[2] == str(step) for button in move_buttons(hand)):
            return hand
    return None


async def table_showing(place, card, **options):
    def showing():
        table = place.find("On the table:", **options)
        return table and line_after(table, "On the table:").startswith(card) and table

    return await place.until(showing)


async def screens_show(match, group, people):
    """Returns once the group and each of these people see that position, and no other."""
    game = match.game
    top = face(game.top, game.colour)

    def is_current(person):
        hand, seat = hand_message(person), match.player(person.id).seat
        return (
            hand
            and line_after(hand, "Your hand:") == faces(in_order(game.hands[seat]))
            and line_after(hand, "On the table:").startswith(top)
            and bool(move_buttons(hand)) == (seat == game.turn)
        )

    await table_showing(group, top)
    for person in people:
        await person.chat.until(lambda person=person: is_current(person))
