"""Tables as plain values, and commands applied to them with nothing running."""

from core.kinds import Kind
from core.options import Options, Pace
from tgbot.server.settings import Settings
from tgbot.tables import clocks
from tgbot.tables.table import Table
from tgbot.tables.view import Group

DEFAULTS = Settings.model_construct()


def table_of(stage, pace=Pace.NORMAL):
    return timed(Table(Kind.GROUP, stage, Options(pace=pace), "en", "classic", Group(-1)))


def timed(table, now=0):
    return clocks.with_deadlines(table, DEFAULTS, now)


def given(table, *commands, now=0):
    for command in commands:
        table = timed(command.apply(table, now), now)
    return table
