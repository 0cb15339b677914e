"""/admin, /ban and /unban. The routes let only owners in. A button asks before it acts."""

from typing import Protocol

from storage.admin import Measure, Span
from tgbot.chat.admin import screens
from tgbot.chat.admin.screens import Load, overview_screen
from tgbot.chat.confirmations import Confirmations, is_in_time
from tgbot.chat.requests import Answer, Request, Tap, Text
from tgbot.chat.screen import Screen
from tgbot.features.admin import MAINTENANCE, Admin, person_id_in
from tgbot.locales import Say
from tgbot.tables.declined import Declined


class Gauges(Protocol):
    def load(self) -> Load: ...


async def show(text: Text, admin: Admin, gauges: Gauges) -> None:
    say = text.say
    if not text.argument:
        text.reply(await _overview(say, Span.DAY, admin, gauges), "admin")
        return
    found = await admin.profiles(say, *await admin.find(text.argument))
    if len(found) == 1:
        text.reply(screens.person_screen(say, found[0]))
    else:
        heading = say("admin-found" if found else "admin-none-found")
        text.reply(screens.people_screen(say, heading, found))


async def ban(text: Text, admin: Admin) -> None:
    text.reply(await _take(text, admin, Measure.BAN, text.argument))


async def unban(text: Text, admin: Admin) -> None:
    text.reply(await _take(text, admin, Measure.UNBAN, text.argument))


async def turn_chart(tap: Tap[screens.Overview], admin: Admin, gauges: Gauges) -> None:
    tap.rewrite(await _overview(tap.say, tap.button.span, admin, gauges))


async def find_people(tap: Tap[screens.FindPeople], admin: Admin) -> None:
    listed = await admin.profiles(tap.say, *await admin.leaders(tap.person.id))
    heading = tap.say("admin-leaders" if listed else "ranking-empty-month")
    tap.reply(screens.people_screen(tap.say, heading, listed))


async def show_person(tap: Tap[screens.ShowPerson], admin: Admin) -> None:
    (profile,) = await admin.profiles(tap.say, person_id_in(str(tap.button.person)))
    tap.reply(screens.person_screen(tap.say, profile))


async def show_tables(tap: Tap[screens.OpenTables], admin: Admin) -> None:
    _turn(tap, screens.tables_screen(tap.say, *await admin.tables(tap.say, tap.button.page)))


async def show_record(tap: Tap[screens.Record], admin: Admin) -> None:
    _turn(tap, screens.record_screen(tap.say, *await admin.record(tap.button.page)))


async def propose(tap: Tap[screens.Propose], admin: Admin) -> None:
    say, measure, subject = tap.say, tap.button.measure, tap.button.subject
    if measure in MAINTENANCE:
        about = None
    elif measure is Measure.CLOSE_TABLE:
        about = screens.table_line(say, await admin.table(say, subject))
    else:
        about = screens.who(say, *await admin.profiles(say, person_id_in(subject)))
    tap.reply(screens.question_screen(say, tap.button, about, tap.at), tap.button.data)


async def confirm(tap: Tap[screens.Confirm], admin: Admin, confirmations: Confirmations) -> Answer:
    async with confirmations.answering(tap) as outcome:
        if outcome is None:
            if not is_in_time(tap, tap.button.asked_at):
                raise Declined("admin-question-over")
            outcome = f"done-{tap.button.measure}"
            done = await _take(tap, admin, tap.button.measure, tap.button.subject)
            confirmations.settle(tap, outcome, done)
        return tap.toast(outcome)


async def call_off(tap: Tap[screens.CallOff], confirmations: Confirmations) -> Answer:
    return await confirmations.cancel(tap, if_gone="admin-question-over")


async def _take(request: Request, admin: Admin, measure: Measure, subject: str) -> Screen:
    """Take the measure, and return the screen that says it is done."""
    await admin.take(request.person.id, measure, subject)
    say, done = request.say, f"✅ {request.say(f'done-{measure}')}"
    if measure in (*MAINTENANCE, Measure.CLOSE_TABLE):
        return Screen(done)
    (profile,) = await admin.profiles(say, int(subject))
    return screens.person_screen(say, profile, done)


def _turn(tap: Tap[screens.OpenTables | screens.Record], screen: Screen) -> None:
    """Page 0 is asked for from the overview, which stays, so it gets a new message."""
    if tap.button.page:
        tap.rewrite(screen)
    else:
        tap.reply(screen)


async def _overview(say: Say, span: Span, admin: Admin, gauges: Gauges) -> Screen:
    history = await admin.activity(span)
    return overview_screen(
        say, span, history, gauges.load(), in_maintenance=admin.is_in_maintenance
    )
