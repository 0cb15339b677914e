"""The pages of /admin and their buttons, which work only for an owner."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from core.progress.shop import DEFAULT_THEME
from storage.admin import Activity, Entry, Measure, Span
from tgbot.chat.buttons import Press, cancel_button, page_turns
from tgbot.chat.screen import Button, Picture, Screen, choice, paragraphs, rows_of, rows_of_names
from tgbot.chat.wording import duration
from tgbot.features.admin import ListedTable, Profile
from tgbot.locales import Say
from tgbot.pictures.activity import Series, draw_activity


class ForOwners(Press): ...


class Overview(ForOwners, code="admin"):
    span: Span


class FindPeople(ForOwners, code="people"): ...


class ShowPerson(ForOwners, code="person"):
    person: int


class OpenTables(ForOwners, code="tables"):
    page: int


class Record(ForOwners, code="record"):
    page: int


class Propose(ForOwners, code="propose"):
    measure: Measure
    # A person's id, a table's, or nothing.
    subject: str


class Confirm(Propose, code="confirm"):
    asked_at: int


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
    say: Say, span: Span, history: Sequence[Activity], load: Load, *, in_maintenance: bool
) -> Screen:
    text = paragraphs(
        [
            say("admin-in-maintenance") if in_maintenance else "",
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
        Button(say.plain("button-admin-tables"), OpenTables(0).data),
        Button(say.plain("button-admin-record"), Record(0).data),
    )
    switch = Measure.STOP_MAINTENANCE if in_maintenance else Measure.START_MAINTENANCE
    return Screen(text, (spans, (_proposal(say, switch),), pages), _chart(say, span, history))


def people_screen(say: Say, heading: str, people: Sequence[Profile]) -> Screen:
    numbered = list(enumerate(people, 1))
    lines = [f"{n}. {who(say, one)}{' 🚫' if one.is_banned else ''}" for n, one in numbered]
    found = [Button(f"{n}. {one.name}", ShowPerson(one.id).data) for n, one in numbered]
    return Screen(paragraphs(heading, lines, say("admin-how-to-find")), rows_of_names(found))


def person_screen(say: Say, person: Profile, heading: str | None = None) -> Screen:
    facts = [
        who(say, person),
        "" if person.is_stored else say("admin-not-stored"),
        say("admin-is-banned") if person.is_banned else "",
        say("admin-has-given-name") if person.has_given_name else "",
        say("admin-is-seated", table=person.table_id) if person.table_id else "",
    ]
    naming = Measure.RESTORE_NAME if person.has_given_name else Measure.REPLACE_NAME
    measures = [
        _proposal(say, naming, person.id),
        _proposal(say, Measure.UNBAN if person.is_banned else Measure.BAN, person.id),
        *([_proposal(say, Measure.ERASE, person.id)] if person.is_stored else []),
        *([_proposal(say, Measure.CLOSE_TABLE, person.table_id)] if person.table_id else []),
    ]
    refresh = Button(say.plain("button-refresh"), ShowPerson(person.id).data)
    return Screen(paragraphs(heading, facts), (*rows_of(2, measures), (refresh,)))


def tables_screen(say: Say, tables: Sequence[ListedTable], page: int, pages: int) -> Screen:
    closers = (Button(f"✕ {one.id}", Propose(Measure.CLOSE_TABLE, one.id).data) for one in tables)
    lines = [table_line(say, one) for one in tables]
    text = paragraphs(say("admin-tables") if tables else say("admin-no-tables"), *lines)
    turns = page_turns(page, pages, OpenTables, say.plain("button-refresh"))
    return Screen(text, (*rows_of(2, closers), turns))


def record_screen(say: Say, entries: Sequence[Entry], page: int, pages: int) -> Screen:
    lines = [_entry_line(say, one) for one in entries]
    text = paragraphs(say("admin-record") if entries else say("admin-no-record"), *lines)
    return Screen(text, (page_turns(page, pages, Record, say.plain("button-refresh")),))


def question_screen(say: Say, proposed: Propose, about: str | None, now: float) -> Screen:
    confirm = Confirm(proposed.measure, proposed.subject, int(now))
    yes = Button(say.plain("button-yes"), confirm.data, style="danger")
    no = cancel_button(say, CallOff())
    return Screen(paragraphs(about, say(f"ask-{proposed.measure}")), ((yes, no),))


def who(say: Say, person: Profile) -> str:
    return say("admin-who", name=person.name, id=str(person.id))


def table_line(say: Say, table: ListedTable) -> str:
    stage = say.plain("round", round=table.round) if table.round else say.plain("admin-lobby")
    place = str(table.group_id or say.plain("admin-no-group"))
    return say(
        "admin-table", table=table.id, stage=stage, group=place, names=", ".join(table.names)
    )


def _proposal(say: Say, measure: Measure, subject: object = "") -> Button:
    return Button(say.plain(f"button-{measure}"), Propose(measure, str(subject)).data)


def _chart(say: Say, span: Span, history: Sequence[Activity]) -> Picture:
    form = "%m/%y" if span is Span.MONTH else "%d/%m"
    periods = [datetime.fromtimestamp(one.start, UTC).strftime(form) for one in history]
    charts = (
        Series(say.plain("picture-people"), tuple(one.people for one in history)),
        Series(say.plain("picture-matches"), tuple(one.matches for one in history)),
    )
    return Picture(f"{periods}:{charts}", partial(draw_activity, periods, charts, DEFAULT_THEME))


def _entry_line(say: Say, entry: Entry) -> str:
    when = datetime.fromtimestamp(entry.at, UTC).strftime("%Y-%m-%d %H:%M")
    what, subject = say.plain(f"done-{entry.measure}"), entry.person_id or entry.table_id
    what = f"{what} · {subject}" if subject else what
    return say("admin-entry", what=what, when=when, owner=str(entry.owner_id))
