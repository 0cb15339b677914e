"""Getting a person into a seat, whichever way they asked for it."""

from contextlib import suppress
from functools import partial

from tgbot.handlers.requests import Request, Tap
from tgbot.place import Place
from tgbot.screens.screen import Screen
from tgbot.tables import changes
from tgbot.tables.changes import Declined
from tgbot.tables.runner import Runner
from tgbot.tables.table import Ending

# How long a greeting may wait in a busy queue. A tap must be answered soon, and has the start link
# to fall back on.
GREETING_SECONDS = 25.0
GREETING_SECONDS_FOR_A_TAP = 5.0


async def seat(request: Request, runner: Runner) -> bool:
    """False if the bot cannot write to them yet, and so cannot deal them a hand."""
    join = partial(changes.join, person=request.person.id)
    await request.require_membership(runner.table.place.chat_id)
    join(runner.table)  # With no seat to be had, they are spared the greeting.
    if not await _can_sit(request, runner.table.place):
        return False
    async with runner.seating:
        # Their private match is given up only for a seat that nobody else is about to take.
        join(runner.table)
        await _end_private_match(request, runner.table.place)
        await runner.change(join)
    return True


async def get_ready(request: Request, place: Place) -> bool:
    """Whether they can sit down there now. Their private match, if any, ends with no penalty."""
    if not await _can_sit(request, place):
        return False
    await _end_private_match(request, place)
    return True


async def can_reach(request: Request, greeting: str) -> bool:
    """Someone we have not heard from may still have opened the bot once: try that greeting."""
    app, person = request.app, request.person
    seconds = GREETING_SECONDS_FOR_A_TAP if isinstance(request, Tap) else GREETING_SECONDS
    if not person.is_reachable and await app.replies.reaches(
        person.id, Screen(person.say(greeting)), seconds
    ):
        await app.house.people.update(person, reachable=True)
    return person.is_reachable


async def _can_sit(request: Request, place: Place) -> bool:
    current = _other_table(request, place)
    if current and not current.table.place.is_private:
        raise Declined("seated-elsewhere")
    return await can_reach(request, "cards-come-here")


async def _end_private_match(request: Request, place: Place) -> None:
    current = _other_table(request, place)
    if current and current.table.place.is_private:
        with suppress(Declined):
            await current.change(partial(changes.close, ending=Ending.LEFT_FOR_GROUP))


def _other_table(request: Request, place: Place) -> Runner | None:
    # A seat in this very place is a double tap, which the table itself will answer.
    current = request.app.tables.seat_of(request.person.id)
    return current if current and current.table.place != place else None
