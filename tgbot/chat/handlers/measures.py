"""What owners do: /ban and /unban at once, and whatever a button proposes after a question."""

import secrets

from cachetools import TTLCache

from storage.admin import Measure
from tgbot.chat.delivery.sender import Sent
from tgbot.chat.handlers.admin import Profiles, listed, person_id_in
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.forget import CONFIRM_SECONDS, Eraser
from tgbot.chat.handlers.requests import Answer, Request, Tap, Text
from tgbot.chat.screens import admin, owner_buttons
from tgbot.chat.screens.screen import Screen
from tgbot.features.admin import Oversight
from tgbot.tables.declined import Declined
from tgbot.tables.people import People
from tgbot.tables.registry import Registry

MAINTENANCE = (Measure.START_MAINTENANCE, Measure.STOP_MAINTENANCE)
REMEMBERED_ANSWERS = 1000


class Measures:
    def __init__(
        self,
        oversight: Oversight,
        people: People,
        profiles: Profiles,
        eraser: Eraser,
        tables: Registry,
    ) -> None:
        self._oversight = oversight
        self._people = people
        self._profiles = profiles
        self._eraser = eraser
        self._tables = tables
        # A question keeps its buttons until its edit has had its turn.
        self.answers: TTLCache[Sent, str] = TTLCache(REMEMBERED_ANSWERS, CONFIRM_SECONDS)

    async def take(self, request: Request, measure: Measure, subject: str) -> Screen:
        """Returns the screen that says it is done."""
        owner, done = request.person.id, f"✅ {request.say(f'done-{measure}')}"
        if measure in MAINTENANCE:
            await self._oversight.set_maintenance(owner, is_on=measure is Measure.START_MAINTENANCE)
        elif measure is Measure.CLOSE_TABLE:
            await self._oversight.close_table(owner, subject)
        else:
            await self._take_against(request, measure, person_id_in(subject))
            return await self._profiles.screen(request.say, int(subject), done)
        return Screen(done)

    async def _take_against(self, request: Request, measure: Measure, person_id: int) -> None:
        owner, person = request.person.id, await self._people.get(person_id)
        match measure:
            case Measure.BAN:
                await self._oversight.ban(owner, person_id)
            case Measure.UNBAN:
                await self._oversight.unban(owner, person_id)
            case Measure.RESTORE_NAME:
                await self._oversight.restore_name(owner, person_id)
            case Measure.ERASE:
                async with self._oversight.erasing(owner, person):
                    await self._eraser.erase(person)
            case Measure.REPLACE_NAME:
                name = f"{person.say.plain('name-unknown')} {1000 + secrets.randbelow(9000)}"
                await self._oversight.replace_name(owner, person, name)


async def ban(text: Text, measures: Measures) -> None:
    text.reply(await measures.take(text, Measure.BAN, text.argument))


async def unban(text: Text, measures: Measures) -> None:
    text.reply(await measures.take(text, Measure.UNBAN, text.argument))


@on_tap
async def propose(tap: Tap[owner_buttons.Propose], profiles: Profiles, tables: Registry) -> None:
    say, measure, subject = tap.say, tap.button.measure, tap.button.subject
    if measure in MAINTENANCE:
        about = None
    elif measure is Measure.CLOSE_TABLE:
        await tables.wake(subject)
        about = admin.table_line(say, listed(say, tables.still_open(subject)))
    else:
        about = admin.who(say, *await profiles.of(say, person_id_in(subject)))
    tap.reply(admin.question_screen(say, tap.button, about, tap.at), tap.button.data)


@on_tap
async def confirm(tap: Tap[owner_buttons.Confirm], measures: Measures) -> Answer:
    """The first answer stands, and a later tap is told what it was."""
    if tap.message not in measures.answers:
        if not (tap.is_on_its_message and 0 <= tap.at - tap.button.asked_at <= CONFIRM_SECONDS):
            raise Declined("admin-question-over")
        tap.rewrite(await measures.take(tap, tap.button.measure, tap.button.subject))
        measures.answers[tap.message] = f"done-{tap.button.measure}"
    return tap.toast(measures.answers[tap.message])


@on_tap
async def call_off(tap: Tap[owner_buttons.CallOff], measures: Measures) -> Answer:
    if tap.message not in measures.answers:
        if not tap.is_on_its_message:
            raise Declined("admin-question-over")
        tap.rewrite(Screen(tap.say("cancelled")))
        measures.answers[tap.message] = "cancelled"
    return tap.toast(measures.answers[tap.message])
