"""/privacy, /export and /forget."""

from contextlib import suppress
from math import ceil
from typing import Protocol

from pydantic import TypeAdapter
from telegram import Message
from telegram.constants import CallbackQueryLimit

from core.snapshot import Json
from tgbot.chat import buttons
from tgbot.chat.buttons import Press, private_only_screen
from tgbot.chat.requests import Answer, Answers, Tap, Text, is_in_time
from tgbot.chat.screen import Button, Document, Screen, paragraphs
from tgbot.features.privacy import Privacy
from tgbot.features.progress import Progress
from tgbot.locales import Say
from tgbot.tables.audience import Tables
from tgbot.tables.declined import Declined

_FILE = TypeAdapter(Json)


class Forget(Press, code="forget"):
    person: int
    asked_at: int


class Cancel(Press, code="cancel"):
    person: int


def privacy_screen(say: Say, kept_days: float | None, contact: str | None) -> Screen:
    matches = say("privacy-days", days=ceil(kept_days)) if kept_days else say("privacy-for-good")
    text = paragraphs(
        say("privacy-what"),
        [say("privacy-how-long"), matches, say("privacy-measures")],
        say("privacy-rights"),
        say("privacy-contact", contact=contact) if contact else say("privacy-no-contact"),
    )
    return Screen(text)


def forget_question(say: Say, person_id: int, name: str, now: float) -> Screen:
    yes = Button(say.plain("button-forget"), Forget(person_id, int(now)).data, style="danger")
    return Screen(
        say("ask-forget", name=name),
        ((yes, Button(say.plain("button-cancel"), Cancel(person_id).data)),),
    )


class Hosting(Protocol):
    @property
    def contact(self) -> str | None: ...
    @property
    def keep_matches_days(self) -> float | None: ...


async def show(text: Text, hosting: Hosting) -> None:
    text.reply(privacy_screen(text.say, hosting.keep_matches_days, hosting.contact))


async def send_export(text: Text, privacy: Privacy) -> None:
    if text.group:
        text.reply(private_only_screen(text.say, text.bot_name))
        return
    rows = await privacy.export(text.person.id)
    content = _FILE.dump_json({"format": 1, "at": text.at, **rows}, indent=1)
    file = Document("maumau-data.json", content, apology=text.say("try-again"))
    text.reply(Screen(text.say("export"), document=file), "export")


async def ask_to_forget(text: Text, tables: Tables) -> None:
    person, say = text.person, text.person.say
    if tables.seats_of(person.id):
        screen = Screen(say("forget-while-seated"))
    else:
        screen = forget_question(say, person.id, person.name(say), text.at)
    text.reply(screen, ("forget", person.id))


async def confirm(
    tap: Tap[Forget], answers: Answers, privacy: Privacy, progress: Progress
) -> Answer:
    tap.require_own(tap.button.person)
    if answers.to(tap):
        return await _answer_again(tap, answers, privacy, progress)
    if not is_in_time(tap, tap.button.asked_at):
        raise Declined("stale-tap")
    say = tap.person.say  # Erasing takes their chosen language too.
    await privacy.erase(tap.person)
    answers.settle(tap, "forgotten", Screen(say("forgotten")))
    return Answer(say.plain("forgotten"))


async def cancel(
    tap: Tap[Cancel], answers: Answers, privacy: Privacy, progress: Progress, tables: Tables
) -> Answer | None:
    """Version 1.0 also put this button under /leave's question. The one beside it says which."""
    tap.require_own(tap.button.person)
    yes = _yes_beside(tap)
    if answers.to(tap):
        return await _answer_again(tap, answers, privacy, progress)
    if isinstance(yes, Forget):
        # They may have said yes to another question, or to this one before a restart.
        outcome = "cancelled" if await _has_played(tap, progress) else "forget-nothing-kept"
        answers.settle(tap, outcome, Screen(tap.person.say(outcome)))
        return tap.toast(outcome)
    if not isinstance(yes, buttons.Leave):
        return _last_word(tap)
    if tables.by_id(yes.table) not in tables.seats_of(tap.person.id):
        return tap.toast("cancel-too-late")
    tap.rewrite(Screen(tap.person.say("cancelled")))
    return None


async def _answer_again(
    tap: Tap[buttons.Press], answers: Answers, privacy: Privacy, progress: Progress
) -> Answer:
    """Every tap stores its sender's name, and a late one is no fresh start."""
    outcome = str(answers.to(tap))
    answer = tap.toast(outcome)
    if outcome == "forgotten" and not await _has_played(tap, progress):
        with suppress(Declined):
            await privacy.erase(tap.person)
    return answer


async def _has_played(tap: Tap[buttons.Press], progress: Progress) -> bool:
    figures, _ = await progress.stats(tap.person)
    return figures.career.matches > 0


def _yes_beside(tap: Tap[Cancel]) -> Press | None:
    message = tap.query.message
    if not (isinstance(message, Message) and message.reply_markup and tap.is_on_its_message):
        return None
    data = str(message.reply_markup.inline_keyboard[0][0].callback_data)
    return Forget.read(data) or buttons.Leave.read(data)


def _last_word(tap: Tap[Cancel]) -> Answer:
    """The question has given way to what became of it, which their screen does not show yet."""
    message = tap.query.message
    text = message.text if isinstance(message, Message) else None
    if not text or len(text) > CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH:
        raise Declined("stale-tap")
    return Answer(text)
