"""A table's options: its chat's settings, under what has been chosen for this table alone."""

from dataclasses import replace
from typing import NamedTuple

from core.kinds import Admits
from core.options import CHOICES, LATECOMERS, OFFERED, Options
from tgbot.tables.commands.arranging import may_arrange
from tgbot.tables.declined import Declined
from tgbot.tables.table import Table
from tgbot.tables.view import Notice, TableView


class SetOption(NamedTuple):
    """The caller checks who may, since only Telegram knows a group's admins."""

    person: int
    option: str
    value: object

    def apply(self, table: Table, _: float) -> Table:
        if not table.is_lobby:
            raise Declined("already-started")
        values = options_at(table).get(self.option, ())
        if self.value not in values:
            raise Declined("stale-tap")
        # To Python, False is 0, so store the choice as it is listed.
        after = _with_own(table, self.option, values[values.index(self.value)])
        return _announced(table, after, self.person)


class AllowLatecomers(NamedTuple):
    person: int
    allowed: bool

    def apply(self, table: Table, _: float) -> Table:
        if table.traits.admits is not Admits.GROUP_MEMBERS:
            raise Declined("stale-tap")
        if self.person not in table.seated:
            raise Declined("players-only")
        return _with_own(table, LATECOMERS, self.allowed)


class FollowSettings(NamedTuple):
    options: Options
    # Who changed them, if that is known.
    by: int | None = None

    def apply(self, table: Table, _: float) -> Table:
        if table.is_lobby:
            return _announced(table, under_settings(table, self.options), self.by)
        # A match keeps the rules that it started with.
        return replace(table, options=replace(table.options, language=self.options.language))


def options_at(table: TableView) -> dict[str, tuple[object, ...]]:
    """What can be set at that lobby, and to which values."""
    is_moot = {"pace": not table.traits.has_clocks, "partner_scores": table.lobby.individual}
    return {option: values for option, values in OFFERED.items() if not is_moot.get(option)}


def may_set_up(table: TableView, person: int) -> bool:
    """Its opener may or, if others sit there without them, those. So may its group's admins."""
    if table.options.only_admins_set_up or person in table.barred:
        return False
    if table.opener in table.seated or not table.seated:
        return person == table.opener
    return person in table.seated and may_arrange(table, person)


def has_set_the_pace(table: TableView, person: int) -> bool:
    """Such a lobby is still what they mean by /play or /invite, whatever its chat's pace."""
    return table.is_lobby and person == table.opener and "pace" in table.own_options


def under_settings(table: Table, settings: Options) -> Table:
    """When the admins take the rules into their own hands, what others had chosen is dropped."""
    own = table.own_options
    if settings.only_admins_set_up and not table.options.only_admins_set_up:
        own = {option: value for option, value in own.items() if option not in CHOICES}
    return replace(table, own_options=own, options=settings.changed(own))


def _with_own(table: Table, option: str, value: object) -> Table:
    own = table.own_options | {option: value}
    return replace(table, own_options=own, options=table.options.changed({option: value}))


def _announced(before: Table, after: Table, by: int | None) -> Table:
    """Hold up the deal until the others have seen what has changed. Start must be tapped again."""
    old, new = before.options.dump(), after.options.dump()
    changed = {option for option in CHOICES if old[option] != new[option]}
    if not (changed and after.everyone - {by}):
        return after
    changed.update(before.notice.options if before.notice else ())
    in_order = tuple(option for option in CHOICES if option in changed)
    is_hurried = before.is_hurried or after.options.pace.stretch < before.options.pace.stretch
    return replace(after, notice=Notice(after.version, in_order), is_hurried=is_hurried)
