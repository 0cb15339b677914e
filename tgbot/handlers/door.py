"""What every command and tap goes through: the throttle, who it is from, and the answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from telegram import CallbackQuery, Message, User
from telegram.error import TelegramError

from core.refusals import Refused
from storage.errors import Unavailable
from tgbot.delivery.faults import insist
from tgbot.handlers.requests import Answer, Command, Services, Tap, place_of
from tgbot.handlers.throttle import Throttle
from tgbot.locales import Say
from tgbot.metrics import Metrics
from tgbot.people import Person
from tgbot.place import Place
from tgbot.screens.screen import Screen
from tgbot.tables.changes import Declined
from tgbot.tables.scenes import table_language

log = logging.getLogger(__name__)

OnCommand = Callable[[Command], Awaitable[None]]
OnTap = Callable[[Tap], Awaitable[Answer | None]]

# A flooder's taps are answered too, but only so many at once, and from so long a queue.
REFUSALS_AT_ONCE = 8
MAX_REFUSALS_WAITING = 500


class Door:
    def __init__(self, app: Services, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics
        self._throttle = Throttle(app.house.settings.user_per_minute)
        self._refusing = asyncio.Semaphore(REFUSALS_AT_ONCE)
        self._refusals_waiting = 0

    async def command(self, message: Message, handle: OnCommand) -> None:
        app, place = self._app, place_of(message)
        user = None if message.sender_chat else message.from_user
        sender_id = user.id if user else place.chat_id
        say = Say(user.language_code if user else None)
        if not self._throttle.admits(sender_id):
            if self._throttle.should_warn(sender_id):
                app.replies.send(place, Screen(say("slow-down")))
            return
        try:
            person = await self._meet(user, place) if user else None
            say = await self._language_of(place, person)
            argument = "".join((message.text or "").split(maxsplit=1)[1:]).strip()
            await handle(Command(app, message.chat, place, person, say, message, argument))
        except Exception as error:
            refusal = _explain(error)
            screen = Screen(say(refusal.key, **refusal.arguments))
            app.replies.send(place, screen, (place, screen))

    async def tap(self, query: CallbackQuery, handle: OnTap) -> None:
        say = Say(query.from_user.language_code)
        if not self._throttle.admits(query.from_user.id):
            await self._refuse(query, Answer(say.plain("slow-down")))
            return
        with self._metrics.tap_latency.time():
            try:
                message = query.message
                if message is None:
                    raise Declined("stale-tap")
                place = (
                    place_of(message) if isinstance(message, Message) else Place(message.chat.id)
                )
                person = await self._meet(query.from_user, place)
                say, chat_say = person.say, await self._language_of(place, person)
                answer = await handle(Tap(self._app, message.chat, place, person, chat_say, query))
            except Exception as error:
                refusal = _explain(error)
                answer = Answer(say.plain(refusal.key, **refusal.arguments))
            await _answer(query, answer or Answer())

    async def _meet(self, user: User, place: Place) -> Person:
        house = self._app.house
        person = await house.people.get(user.id)
        person.last_active = house.now()
        is_news = await house.people.update(
            person,
            name=user.first_name.replace("\0", ""),  # PostgreSQL cannot store it.
            telegram_language=user.language_code or person.stored.telegram_language,
            reachable=person.is_reachable or place.is_private,
        )
        if is_news:
            self._app.upsets.person_changed(person.id)
        return person

    async def _language_of(self, place: Place, person: Person | None) -> Say:
        if not place.is_private:
            if runner := self._app.tables.at(place):
                return table_language(runner.table)
            if chosen := (await self._app.chats.options(place.chat_id)).language:
                return Say(chosen)
        return person.say if person else Say(None)

    async def _refuse(self, query: CallbackQuery, answer: Answer) -> None:
        if self._refusals_waiting >= MAX_REFUSALS_WAITING:
            return
        self._refusals_waiting += 1
        try:
            async with self._refusing:
                await _answer(query, answer)
        finally:
            self._refusals_waiting -= 1


def _explain(error: Exception) -> Declined:
    if isinstance(error, Declined):
        return error
    if isinstance(error, Refused):
        return Declined(f"refused-{error.reason.value}")
    if isinstance(error, Unavailable | TelegramError):
        log.warning("Asked someone to try again: %s", error)
    else:
        log.error("A handler failed", exc_info=error)
    return Declined("try-again")


async def _answer(query: CallbackQuery, answer: Answer) -> None:
    try:
        await insist(lambda: query.answer(answer.text, url=answer.url))
    except TelegramError as error:
        # Too late, most likely. The move stands.
        log.info("A tap could not be answered: %s", error)
