"""/forget: erase a person's name and progress."""

import asyncio

from cachetools import TTLCache

from storage.database import Database
from storage.progress import overview
from tgbot.chat.delivery.sender import Sent
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Tap, Text
from tgbot.chat.screens import buttons, questions
from tgbot.chat.screens.screen import Screen
from tgbot.tables.commands.seating import Forget
from tgbot.tables.declined import Declined
from tgbot.tables.people import People, Person
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry

# It cannot be undone, so a button that has scrolled away must not go on working.
CONFIRM_SECONDS = 600
REMEMBERED_ANSWERS = 10_000


class Eraser:
    """The first answer to a question stands, and a later tap is told what it was."""

    def __init__(
        self,
        database: Database,
        people: People,
        preferences: Preferences,
        tables: Registry,
    ) -> None:
        self._database = database
        self._people = people
        self._preferences = preferences
        self._tables = tables
        # A question keeps its buttons until its edit has had its turn.
        self._outcomes: TTLCache[Sent, str] = TTLCache(REMEMBERED_ANSWERS, CONFIRM_SECONDS)
        self._one_at_a_time = asyncio.Lock()

    def has_answered(self, tap: Tap[buttons.Press]) -> bool:
        return tap.message in self._outcomes

    async def answer(self, tap: Tap[buttons.Press], *, erase: bool) -> Answer:
        say = tap.person.say  # Erasing takes their chosen language too.
        async with self._one_at_a_time:
            if outcome := self._outcomes.get(tap.message):
                await self._undo_meeting(tap, outcome)
            else:
                outcome = await (self._erase(tap) if erase else self._keep(tap))
                self._outcomes[tap.message] = outcome
                tap.rewrite(Screen(say(outcome)))
        return Answer(say.plain(outcome))

    async def erase(self, person: Person) -> None:
        """They must hold no seat."""
        await self._people.forget(person)
        self._preferences.drop(person.id)
        for table in self._tables.naming(person.id):
            await table.tell(Forget(person.id))

    async def _erase(self, tap: Tap[buttons.Press]) -> str:
        if self._tables.seats_of(tap.person.id):
            raise Declined("forget-while-seated")
        await self.erase(tap.person)
        return "forgotten"

    async def _keep(self, tap: Tap[buttons.Press]) -> str:
        # They may have said yes to another question, or to this one before a restart.
        return "cancelled" if await self._has_progress(tap) else "forget-nothing-kept"

    async def _undo_meeting(self, tap: Tap[buttons.Press], outcome: str) -> None:
        """Every tap stores its sender's name, and a late one is no fresh start."""
        is_seated = self._tables.seats_of(tap.person.id)
        if outcome == "forgotten" and not is_seated and not await self._has_progress(tap):
            await self._erase(tap)

    async def _has_progress(self, tap: Tap[buttons.Press]) -> bool:
        async with self._database.read() as connection:
            return (await overview.stats(connection, tap.person.id, tap.at)).career.matches > 0


async def ask(text: Text, tables: Registry) -> None:
    person, say = text.person, text.person.say
    if tables.seats_of(person.id):
        screen = Screen(say("forget-while-seated"))
    else:
        screen = questions.forget(say, person.id, person.name(say), text.at)
    text.reply(screen, ("forget", person.id))


@on_tap
async def confirm(tap: Tap[buttons.Forget], eraser: Eraser) -> Answer:
    tap.require_owner(tap.button.person)
    is_open = tap.is_on_its_message and 0 <= tap.at - tap.button.asked_at <= CONFIRM_SECONDS
    if not (is_open or eraser.has_answered(tap)):
        raise Declined("stale-tap")
    return await eraser.answer(tap, erase=True)
