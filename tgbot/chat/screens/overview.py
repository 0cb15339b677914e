"""/admin's first screen: how much is played, and how the bot is bearing it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from core.progress.shop import DEFAULT_THEME
from storage.admin import Activity, Measure, Span
from tgbot.chat.screens.admin import proposal
from tgbot.chat.screens.clock import duration
from tgbot.chat.screens.owner_buttons import FindPeople, OpenTables, Overview, Record
from tgbot.chat.screens.screen import Button, Picture, Screen, choice, paragraphs
from tgbot.locales import Say
from tgbot.pictures.activity import Series, draw_activity


class Load(NamedTuple):
    people: int
    seated: int
    tables: int
    calls_a_second: int
    queue_seconds: int
    # The rest are since the process started.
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
    return Screen(text, (spans, (proposal(say, switch),), pages), _chart(say, span, history))


def _chart(say: Say, span: Span, history: Sequence[Activity]) -> Picture:
    form = "%m/%y" if span is Span.MONTH else "%d/%m"
    periods = [datetime.fromtimestamp(one.start, UTC).strftime(form) for one in history]
    charts = (
        Series(say.plain("picture-people"), tuple(one.people for one in history)),
        Series(say.plain("picture-matches"), tuple(one.matches for one in history)),
    )
    return Picture(f"{periods}:{charts}", partial(draw_activity, periods, charts, DEFAULT_THEME))
