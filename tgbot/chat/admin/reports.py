"""The open reports, as owners see them: their list, each one's page, and its match."""

from collections.abc import Mapping
from dataclasses import replace

from core.progress.periods import minute_of
from core.replay import BadReplay, write_replay
from storage.admin import Measure
from storage.reports import Report
from tgbot.chat.admin.handlers import turn_to
from tgbot.chat.admin.screens import ForOwners, OpenReports, person_screen, proposal, turns, who
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.requests import Tap
from tgbot.chat.screen import Button, Document, Screen, paragraphs, rows_of
from tgbot.features.admin import Admin, Profile
from tgbot.features.admin_lists import AdminLists, Page
from tgbot.features.reports import ReportFiled, Reports
from tgbot.locales import Say
from tgbot.tables.declined import Declined
from tgbot.tables.people import People, Person

Profiles = Mapping[int, Profile]


class ShowReport(ForOwners, code="case"):
    report: str


class ReportedMatch(ForOwners, code="casefile"):
    report: str


def reports_screen(say: Say, page: Page[Report], people: Profiles, reader: int) -> Screen:
    blocks, buttons = [], []
    for number, report in enumerate(page.items, 1):
        reported = people[report.reported_id]
        blocks.append([_heading(say, report, people, reader), f"{number}. {who(say, reported)}"])
        buttons.append(Button(f"{number}. {reported.name}", ShowReport(report.id).data))
    text = paragraphs(say("admin-reports" if blocks else "admin-no-reports"), *blocks)
    return Screen(text, (*rows_of(2, buttons), turns(say, page, OpenReports)))


def report_screen(say: Say, report: Report, people: Profiles, reader: int) -> Screen:
    screen = person_screen(say, people[report.reported_id], _heading(say, report, people, reader))
    dismiss = proposal(say, Measure.DISMISS_REPORT, report.id)
    replay = Button(say.plain("button-admin-replay"), ReportedMatch(report.id).data)
    row = (replay, dismiss) if report.match_id else (dismiss,)
    return replace(screen, keyboard=(row, *screen.keyboard))


def _heading(say: Say, report: Report, people: Profiles, reader: int) -> str:
    """Not even an owner learns who has reported them."""
    name = say.plain("admin-someone")
    if report.reporter_id and reader != report.reported_id:
        name = f"{people[report.reporter_id].name} ({report.reporter_id})"
    return say(f"reported-{report.complaint}", name=name, when=minute_of(report.at))


def tell_owners(admin: Admin, people: People, delivery: Delivery, filed: ReportFiled) -> None:
    async def tell() -> None:
        owners = (await people.get_all(admin.owners)).values()
        screens = {owner.id: await _screen_for(owner, filed.report, admin) for owner in owners}
        for owner_id, screen in screens.items():
            delivery.send(Address(owner_id), screen)

    delivery.runtime.background.add("Telling the owners of a report", tell)


async def show_all(tap: Tap[OpenReports], admin: Admin, lists: AdminLists) -> None:
    page = await lists.reports(tap.button.page)
    people = await _people_in(tap.say, admin, *page.items)
    turn_to(tap, tap.button.page, reports_screen(tap.say, page, people, tap.person.id))


async def show(tap: Tap[ShowReport], admin: Admin, reports: Reports) -> None:
    tap.reply(await _screen_for(tap.person, await reports.still_open(tap.button.report), admin))


async def send_match(tap: Tap[ReportedMatch], reports: Reports) -> None:
    say, report = tap.say, await reports.still_open(tap.button.report)
    try:
        content = write_replay(*await reports.match_of(report, say), is_over=True)
    except BadReplay:
        raise Declined("replay-outdated") from None
    file = Document(f"maumau-{report.match_id}.json", content, apology=say("try-again"))
    tap.reply(Screen(say("admin-replay", file=file.name), document=file), tap.button.data)


async def _screen_for(owner: Person, report: Report, admin: Admin) -> Screen:
    return report_screen(owner.say, report, await _people_in(owner.say, admin, report), owner.id)


async def _people_in(say: Say, admin: Admin, *reports: Report) -> Profiles:
    ids = (one for report in reports for one in (report.reporter_id, report.reported_id) if one)
    return {profile.id: profile for profile in await admin.profiles(say, *ids)}
