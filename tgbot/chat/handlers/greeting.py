"""Finding out whether the bot can write to someone, which a seat depends on."""

import time

from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.handlers.lanes import Lanes
from tgbot.chat.handlers.requests import Request, Tap
from tgbot.chat.screens.screen import Screen
from tgbot.tables.people import People

# How long a greeting may wait in a busy queue. A tap must be answered soon, and has the start link
# to fall back on.
GREETING_SECONDS = 25.0
GREETING_SECONDS_FOR_A_TAP = 5.0


class Greeter:
    def __init__(self, delivery: Delivery, people: People, lanes: Lanes) -> None:
        self._lanes = lanes
        self._delivery = delivery
        self._people = people

    async def reaches(self, request: Request, greeting: str = "cards-come-here") -> bool:
        """Someone we have not heard from may still have opened the bot once: try that greeting."""
        person = request.person
        seconds = GREETING_SECONDS_FOR_A_TAP if isinstance(request, Tap) else GREETING_SECONDS
        seconds = max(seconds - (time.monotonic() - request.received), seconds / 5)
        if not person.is_reachable:
            async with self._lanes.aside():
                has_arrived = await self._delivery.reaches(
                    person.id, Screen(person.say(greeting)), seconds
                )
            if has_arrived:
                await self._people.update(person, reachable=True)
        return person.is_reachable
