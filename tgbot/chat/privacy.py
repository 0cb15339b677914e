"""/privacy, /export and /forget."""

import asyncio
import json
from contextlib import suppress
from math import ceil
from typing import Protocol

from telegram.constants import CallbackQueryLimit

from core.snapshot import Json
from tgbot.chat.buttons import Leave, Press, Shortcut, cancel_button, shortcut_rows
from tgbot.chat.confirmations import Confirmations, is_in_time
from tgbot.chat.requests import Answer, Request, Tap, Text, button_data
from tgbot.chat.screen import Button, Document, Screen, paragraphs
from tgbot.features.privacy import Privacy
from tgbot.features.progress import Progress
from tgbot.locales import Say
from tgbot.tables.audience import Tables
from tgbot.tables.declined import Declined


class Forget(Press, code="forget"):
    person: int
    asked_at: int


class Cancel(Press, code="cancel"):
    person: int


class Hosting(Protocol):
    @property
    def contact(self) -> str | None: ...
    @property
    def keep_matches_days(self) -> float | None: ...


def privacy_screen(say: Say, kept_days: float | None, contact: str | None) -> Screen:
    matches = say("privacy-days", days=ceil(kept_days)) if kept_days else say("privacy-for-good")
    text = paragraphs(
        say("privacy-what"),
        [say("privacy-how-long"), matches, say("privacy-measures"), say("privacy-reports")],
        say("privacy-rights"),
        say("privacy-contact", contact=contact) if contact else say("privacy-no-contact"),
    )
    return Screen(text, shortcut_rows(say, Shortcut.EXPORT, Shortcut.FORGET, Shortcut.REPORT))


def forget_question(say: Say, person_id: int, name: str, now: float) -> Screen:
    yes = Button(say.plain("button-forget"), Forget(person_id, int(now)).data, style="danger")
    return Screen(say("ask-forget", name=name), ((yes, cancel_button(say, Cancel(person_id))),))


async def show(text: Text, hosting: Hosting) -> None:
    text.reply(privacy_screen(text.own_say, hosting.keep_matches_days, hosting.contact))


async def send_export(request: Request, privacy: Privacy) -> None:
    if request.group:
        request.point_to_private()
        return
    rows = await privacy.export(request.person.id)
    content = await asyncio.to_thread(_export_file, request.at, rows)
    file = Document("maumau-data.json", content, apology=request.say("try-again"))
    request.reply(Screen(request.say("export"), document=file), "export")


async def ask_to_forget(request: Request, tables: Tables) -> None:
    person, say = request.person, request.person.say
    if tables.seats_of(person.id):
        screen = Screen(say("forget-while-seated"))
    else:
        screen = forget_question(say, person.id, person.name(say), request.at)
    request.reply(screen, ("forget", person.id))


async def confirm(
    tap: Tap[Forget], confirmations: Confirmations, privacy: Privacy, progress: Progress
) -> Answer:
    tap.require_own(tap.button.person)
    async with confirmations.answering(tap) as outcome:
        if outcome:
            return await _repeat(tap, outcome, privacy, progress)
        if not is_in_time(tap, tap.button.asked_at):
            raise Declined("stale-tap")
        say = tap.person.say  # Read first, since their chosen language is erased too.
        await privacy.erase(tap.person)
        confirmations.settle(tap, "forgotten", Screen(say("forgotten")))
        return Answer(say.plain("forgotten"))


async def cancel(
    tap: Tap[Cancel],
    confirmations: Confirmations,
    privacy: Privacy,
    progress: Progress,
    tables: Tables,
) -> Answer | None:
    """Version 1.0 also put this button under /leave's question. The Yes beside it tells which."""
    tap.require_own(tap.button.person)
    yes = button_data(tap.query.message)[0][0] if tap.is_on_its_message else ""
    async with confirmations.answering(tap) as outcome:
        if outcome:
            return await _repeat(tap, outcome, privacy, progress)
        if Forget.read(yes):
            # They may have said yes to another copy of the question, or before a restart.
            outcome = "cancelled" if await _has_played(tap, progress) else "forget-nothing-kept"
            confirmations.settle(tap, outcome, Screen(tap.person.say(outcome)))
            return tap.toast(outcome)
    if leave := Leave.read(yes):
        if tables.by_id(leave.table) not in tables.seats_of(tap.person.id):
            return tap.toast("cancel-too-late")
        tap.rewrite(Screen(tap.person.say("cancelled")))
        return None
    # The message already shows its outcome, though their phone does not yet.
    if not 0 < len(tap.text) <= CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH:
        raise Declined("stale-tap")
    return Answer(tap.text)


def _export_file(at: float, tables: dict[str, list[Json]]) -> bytes:
    """One row a line. Encoding them all in one call would hold up every table for a second."""
    parts = ['"format": 1', f'"at": {at}']
    for name, rows in tables.items():
        lines = ",".join(f"\n  {json.dumps(row, ensure_ascii=False)}" for row in rows)
        parts.append(f'"{name}": [{lines}]')
    return ("{" + ",\n".join(parts) + "}\n").encode()


async def _repeat(tap: Tap[Press], outcome: str, privacy: Privacy, progress: Progress) -> Answer:
    answer = tap.toast(outcome)
    # Every tap stores its sender's name, so a late one must be erased in its turn.
    if outcome == "forgotten" and not await _has_played(tap, progress):
        with suppress(Declined):
            await privacy.erase(tap.person)
    return answer


async def _has_played(tap: Tap[Press], progress: Progress) -> bool:
    figures, _ = await progress.stats(tap.person)
    return figures.career.matches > 0
