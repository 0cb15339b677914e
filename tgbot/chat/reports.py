"""/report: telling the bot's owners about a name or a player."""

from collections.abc import Mapping
from dataclasses import replace

from storage.reports import Complaint
from tgbot.chat.buttons import Press, ReportPlayers, cancel_button
from tgbot.chat.confirmations import Confirmations
from tgbot.chat.requests import Answer, Request, Tap
from tgbot.chat.screen import Button, Row, Screen, paragraphs, rows_of
from tgbot.features.reports import Reports
from tgbot.locales import Say
from tgbot.tables.declined import Declined


class ReportWhom(Press, code="whom"):
    ticket: str


class Report(Press, code="report"):
    ticket: str
    complaint: Complaint


class NoReport(Press, code="noreport"): ...


def whom_screen(say: Say, names: Mapping[str, str]) -> Screen:
    """`names` maps each ticket, which stands for a person, to their name."""
    if not names:
        return Screen(paragraphs(say("report-nobody"), say("report-by-name")))
    return Screen(paragraphs(say("report-whom"), say("report-by-name")), _choices(say, names))


def whom_of_match_screen(say: Say, names: Mapping[str, str]) -> Screen:
    return Screen(say("report-whom-of-match" if names else "report-nobody"), _choices(say, names))


def why_screen(say: Say, ticket: str, name: str) -> Screen:
    reasons = tuple(
        Button(say.plain(f"button-report-{one}"), Report(ticket, one).data) for one in Complaint
    )
    return Screen(say("report-why", name=name), (reasons, (cancel_button(say, NoReport()),)))


def _choices(say: Say, names: Mapping[str, str]) -> tuple[Row, ...]:
    choices = [Button(name, ReportWhom(ticket).data) for ticket, name in names.items()]
    return *rows_of(2, choices), (cancel_button(say, NoReport()),)


async def ask_whom(request: Request, reports: Reports) -> None:
    await reports.check(request.person)
    if request.group:
        request.point_to_private()
        return
    names = await reports.within_sight(request.person, request.argument)
    _ask(request, whom_screen(request.say, names), reports)


async def ask_whom_of_match(tap: Tap[ReportPlayers], reports: Reports) -> None:
    await reports.check(tap.person)
    if tap.group:
        raise Declined("report-too-old")
    names = await reports.players_with(tap.person, tap.button.match)
    _ask(tap, whom_of_match_screen(tap.say, names), reports)


def _ask(request: Request, whom: Screen, reports: Reports) -> None:
    unread = None if reports.are_read else request.say("report-no-owners")
    request.reply(replace(whom, text=paragraphs(whom.text, unread)), "report")


async def ask_why(tap: Tap[ReportWhom], reports: Reports) -> None:
    suspect = reports.suspect(tap.person, tap.button.ticket)
    tap.rewrite(why_screen(tap.say, tap.button.ticket, suspect.name))


async def send(tap: Tap[Report], reports: Reports, confirmations: Confirmations) -> Answer:
    async with confirmations.answering(tap) as outcome:
        if outcome is None:
            suspect = reports.suspect(tap.person, tap.button.ticket)
            await reports.file(tap.person, suspect, tap.button.complaint)
            outcome = reports.receipt
            confirmations.settle(tap, outcome, Screen(tap.say(outcome)))
        return tap.toast(outcome)


async def call_off(tap: Tap[NoReport], confirmations: Confirmations) -> Answer:
    return await confirmations.cancel(tap, if_gone="already-answered")
