"""The pages of /admin and their buttons, which work only for an owner."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from core.progress.periods import date_of, minute_of
from core.progress.shop import DEFAULT_THEME
from storage.admin import Activity, Ban, Entry, Measure, Span
from tgbot.chat.buttons import Press, cancel_button, page_turns
from tgbot.chat.legend import Legend
from tgbot.chat.screen import (
    Button,
    Picture,
    Row,
    Screen,
    choice,
    filled,
    paragraphs,
    rows_of,
)
from tgbot.features.admin import Profile
from tgbot.features.admin_lists import ListedTable, Page
from tgbot.features.tournaments.running import GroupTournament
from tgbot.features.wording import duration
from tgbot.locales import Say, cldr
from tgbot.pictures.activity import SERIES_TITLE, Series, draw_activity
from tgbot.tables.naming import SLOW

OFFERED_BAN_DAYS = (1, 7, 30)


class ForOwners(Press): ...


class Overview(ForOwners, code="admin"):
    span: Span


class FindPeople(ForOwners, code="people"): ...


class ShowPerson(ForOwners, code="person"):
    person: int


class OpenTables(ForOwners, code="tables"):
    page: int


class OpenTournaments(ForOwners, code="cups"):
    page: int


class OpenReports(ForOwners, code="reports"):
    page: int


class Record(ForOwners, code="record"):
    page: int


class Propose(ForOwners, code="propose"):
    measure: Measure
    # As `Admin.take` has it.
    subject: str


class Confirm(Propose, code="confirm"):
    asked_at: int


class ConfirmBan(Confirm, code="banfor"):
    days: int


class CallOff(ForOwners, code="calloff"): ...


class Load(NamedTuple):
    people: int
    seated: int
    tables: int
    calls_a_second: int
    queue_seconds: int
    # These count from the start of the process.
    uptime_seconds: float
    errors: int
    warnings: int
    flood_waits: int


def overview_screen(
    say: Say,
    span: Span,
    history: Sequence[Activity],
    load: Load,
    *,
    in_maintenance: bool,
    reports: int,
) -> Screen:
    text = paragraphs(
        [
            say("admin-in-maintenance") if in_maintenance else "",
            say("admin-open-reports", count=reports) if reports else "",
            say("admin-played", span=say.plain(f"admin-this-{span}"), **history[-1]._asdict()),
        ],
        [
            say("admin-load", **load._asdict()),
            say("admin-errors", time=duration(say, load.uptime_seconds), **load._asdict()),
        ],
    )
    spans = tuple(
        choice(say.plain(f"button-span-{one}"), Overview(one).data, chosen=one is span)
        for one in Span
    )
    pages = (
        Button(say.plain("button-admin-people"), FindPeople().data),
        Button(say.plain("button-admin-reports"), OpenReports(0).data),
        Button(say.plain("button-admin-tables"), OpenTables(0).data),
        Button(say.plain("button-admin-tournaments"), OpenTournaments(0).data),
        Button(say.plain("button-admin-record"), Record(0).data),
    )
    switch = Measure.STOP_MAINTENANCE if in_maintenance else Measure.START_MAINTENANCE
    keyboard = (spans, (proposal(say, switch),), *rows_of(2, pages))
    legend = Legend()
    chart = _chart(say, span, history, legend)
    return Screen(paragraphs(text, legend.key), keyboard, chart)


def people_screen(say: Say, heading: str, people: Sequence[Profile]) -> Screen:
    numbered = list(enumerate(people, 1))
    lines = [f"{n}. {who(say, one)}{' 🚫' if one.ban else ''}" for n, one in numbered]
    found = [Button(f"{n}. {one.name}", ShowPerson(one.id).data) for n, one in numbered]
    return Screen(paragraphs(heading, lines, say("admin-how-to-find")), rows_of(2, found))


def person_screen(say: Say, person: Profile, heading: str | None = None) -> Screen:
    facts = [
        who(say, person),
        "" if person.is_stored else say("admin-not-stored"),
        say("admin-is-banned") if person.ban else "",
        *(_terms(say, person.ban) if person.ban else ()),
        say("admin-has-given-name") if person.has_given_name else "",
        say("admin-is-seated", table=person.table_id) if person.table_id else "",
    ]
    naming = Measure.RESTORE_NAME if person.has_given_name else Measure.REPLACE_NAME
    measures = [
        proposal(say, naming, person.id),
        proposal(say, Measure.UNBAN if person.ban else Measure.BAN, person.id),
        *([proposal(say, Measure.ERASE, person.id)] if person.is_stored else []),
        *([proposal(say, Measure.CLOSE_TABLE, person.table_id)] if person.table_id else []),
    ]
    refresh = Button(say.plain("button-refresh"), ShowPerson(person.id).data)
    return Screen(paragraphs(heading, facts), (*rows_of(2, measures), (refresh,)))


def tables_screen(say: Say, page: Page[ListedTable]) -> Screen:
    lines = [table_line(say, one) for one in page.items]
    text = paragraphs(say("admin-tables" if lines else "admin-no-tables"), *lines)
    return Screen(text, (*_closers(Measure.CLOSE_TABLE, page.items), turns(say, page, OpenTables)))


def tournaments_screen(say: Say, page: Page[GroupTournament]) -> Screen:
    lines = [tournament_line(say, one) for one in page.items]
    text = paragraphs(say("admin-tournaments" if lines else "admin-no-tournaments"), *lines)
    closers = _closers(Measure.CLOSE_TOURNAMENT, page.items)
    return Screen(text, (*closers, turns(say, page, OpenTournaments)))


def record_screen(say: Say, page: Page[Entry]) -> Screen:
    lines = [_entry_line(say, one) for one in page.items]
    text = paragraphs(say("admin-record" if lines else "admin-no-record"), *lines)
    return Screen(text, (turns(say, page, Record),))


def question_screen(say: Say, proposed: Propose, about: str | None, now: float) -> Screen:
    confirm = Confirm(proposed.measure, proposed.subject, int(now))
    yes = Button(say.plain("button-yes"), confirm.data, style="danger")
    terms = tuple(
        Button(say.plain("button-ban-days", days=days), ConfirmBan(**vars(confirm), days=days).data)
        for days in (OFFERED_BAN_DAYS if proposed.measure is Measure.BAN else ())
    )
    keyboard = filled(terms, (yes, cancel_button(say, CallOff())))
    return Screen(paragraphs(about, say(f"ask-{proposed.measure}")), keyboard)


def who(say: Say, person: Profile) -> str:
    return say("admin-who", name=person.name, id=str(person.id))


def table_line(say: Say, table: ListedTable) -> str:
    stage = say.plain("round", round=table.round) if table.round else say.plain("admin-lobby")
    return say(
        "admin-table",
        group=_group(say, table.title, table.group_id),
        table=table.id,
        stage=f"{SLOW} {stage}" if table.is_slow else stage,
        names=", ".join(table.names),
    )


def tournament_line(say: Say, tournament: GroupTournament) -> str:
    if tournament.has_started:
        stage = say.plain("admin-paused" if tournament.is_paused else "admin-under-way")
    else:
        stage = say.plain("admin-sign-up")
    return say(
        "admin-tournament",
        group=_group(say, tournament.title, tournament.group.id),
        tournament=tournament.id,
        stage=stage,
        people=len(tournament.playing),
        organiser=str(tournament.organiser or "—"),
    )


def turns(say: Say, page: Page[Any], to: Callable[[int], Press]) -> Row:
    return page_turns(page.number, page.pages, to, say.plain("button-refresh"))


def _group(say: Say, title: str, group_id: int | None) -> str:
    """With its id, since any group can take another's title."""
    return f"{title} ({group_id})".lstrip() if group_id else say.plain("admin-no-group")


def _closers(measure: Measure, items: Sequence[ListedTable | GroupTournament]) -> tuple[Row, ...]:
    return rows_of(
        2, [Button(f"✕ {it.id} {it.title}".rstrip(), Propose(measure, it.id).data) for it in items]
    )


def proposal(say: Say, measure: Measure, subject: object = "") -> Button:
    return Button(say.plain(f"button-{measure}"), Propose(measure, str(subject)).data)


def _chart(say: Say, span: Span, history: Sequence[Activity], legend: Legend) -> Picture:
    def series(key: str, values: tuple[int, ...]) -> Series:
        return Series(
            legend.label(say.plain(key), SERIES_TITLE), values, tuple(map(say.number, values))
        )

    form = "yM" if span is Span.MONTH else "Md"
    periods = [cldr.fields(say.language, date_of(one.start), form) for one in history]
    charts = (
        series("picture-people", tuple(one.people for one in history)),
        series("picture-matches", tuple(one.matches for one in history)),
    )
    return Picture(f"{periods}:{charts}", partial(draw_activity, periods, charts, DEFAULT_THEME))


def _entry_line(say: Say, entry: Entry) -> str:
    what, subject = say.plain(f"done-{entry.measure}"), entry.person_id or entry.table_id
    what = f"{what} · {subject}" if subject else what
    line = say("admin-entry", what=what, when=minute_of(entry.at), owner=str(entry.owner_id))
    return paragraphs([line, *_terms(say, entry)])


def _terms(say: Say, ban: Ban | Entry) -> list[str]:
    return [
        say("admin-ban-until", until=minute_of(ban.until)) if ban.until else "",
        say("admin-ban-reason", reason=ban.reason) if ban.reason else "",
    ]
