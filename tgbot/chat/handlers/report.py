"""/report: telling the bot's owners about a name or a player."""

from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.handlers.answers import Answers
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Tap, Text
from tgbot.chat.screens import buttons
from tgbot.chat.screens.admin import person_screen
from tgbot.chat.screens.privacy import private_only_screen
from tgbot.chat.screens.quick_buttons import ReportPlayers
from tgbot.chat.screens.report import whom_of_match_screen, whom_screen, why_screen
from tgbot.chat.screens.screen import Screen
from tgbot.features.admin import Admin
from tgbot.features.reports import Reports
from tgbot.tables.declined import Declined
from tgbot.tables.people import Person

DELIVERY_SECONDS = 5.0


async def ask_whom(text: Text, reports: Reports) -> None:
    reports.check(text.person)
    if text.group:
        text.reply(private_only_screen(text.say, text.bot_name))
        return
    text.reply(
        whom_screen(text.say, await reports.within_sight(text.person, text.argument)), "report"
    )


@on_tap
async def ask_whom_of_match(tap: Tap[ReportPlayers], reports: Reports) -> None:
    reports.check(tap.person)
    if tap.group:
        raise Declined("report-too-old")
    names = await reports.players_with(tap.person, tap.button.match)
    tap.reply(whom_of_match_screen(tap.say, names), "report")


@on_tap
async def ask_why(tap: Tap[buttons.ReportWhom], reports: Reports) -> None:
    suspect = reports.suspect(tap.person, tap.button.ticket)
    tap.rewrite(why_screen(tap.say, tap.button.ticket, suspect.name))


@on_tap
async def send(
    tap: Tap[buttons.Report], reports: Reports, admin: Admin, answers: Answers, delivery: Delivery
) -> Answer:
    async def tell(owner: Person) -> bool:
        say, reporter = owner.say, tap.person
        heading = say(
            f"reported-{tap.button.complaint}", name=reporter.name(say), id=str(reporter.id)
        )
        (profile,) = await admin.profiles(say, suspect.id)
        return await delivery.reaches(
            owner.id, person_screen(say, profile, heading), DELIVERY_SECONDS
        )

    if not answers.to(tap):
        suspect = reports.suspect(tap.person, tap.button.ticket)
        await reports.send(tap.person, suspect, tell)
        answers.settle(tap, "report-sent", Screen(tap.say("report-sent")))
    return tap.toast(answers.to(tap) or "report-sent")


@on_tap
async def call_off(tap: Tap[buttons.NoReport], answers: Answers) -> Answer:
    if not answers.to(tap):
        answers.settle(tap, "cancelled", Screen(tap.say("cancelled")))
    return tap.toast(answers.to(tap) or "already-answered")
