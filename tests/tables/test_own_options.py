"""A table's own options, the notice of a change, and closing a table to latecomers."""

from dataclasses import replace

import pytest

from core.kinds import Kind
from core.lobby import Lobby
from core.options import Options, Pace
from core.rules import HouseRules
from storage.in_play import StoredState
from tests.core.matches import ANA, EVA, JOE, RUI
from tests.tables.states import DEFAULTS, given, table_of
from tgbot.tables import codec
from tgbot.tables.clocks import NOTICE_GRACE_SECONDS, SLOW_KEPT_SEATS_SECONDS
from tgbot.tables.commands.arranging import Stand, Start
from tgbot.tables.commands.options import AllowLatecomers, FollowSettings, SetOption, may_set_up
from tgbot.tables.commands.seating import Join
from tgbot.tables.commands.timers import RunOut
from tgbot.tables.commands.upkeep import Shown
from tgbot.tables.declined import Declined
from tgbot.tables.view import Clock


def lobby(*people, **fields):
    seats = (*people, None, None, None, None)[:4]
    return replace(table_of(Lobby(seats=seats)), **{"opener": ANA} | fields)


def notice_of(table):
    return next(RunOut(*one) for one in table.deadlines.items() if one[0].clock is Clock.NOTICE)


def seen_by(table, *people, now):
    timers = frozenset([notice_of(table).timer])
    return given(table, *(Shown(one, timers) for one in people), now=now)


def test_what_was_chosen_for_the_table_outlasts_a_change_of_its_groups_settings():
    settings = Options(HouseRules(target=200, seven_zero=True))
    table = given(lobby(ANA), SetOption(ANA, "target", 500), FollowSettings(settings, by=ANA))
    assert given(table, Start(ANA)).match.public.rules == HouseRules(target=500, seven_zero=True)


def test_it_goes_when_the_admins_take_over_but_what_they_then_choose_stays():
    strict = Options(only_admins_set_up=True)
    table = given(lobby(ANA), SetOption(ANA, "target", 500), AllowLatecomers(ANA, allowed=False))
    table = given(table, FollowSettings(strict))
    assert table.options == replace(strict, allows_latecomers=False)
    table = given(table, SetOption(RUI, "pace", "fast"), FollowSettings(strict))
    assert table.options.pace is Pace.FAST


def test_the_opener_sets_a_table_up_and_its_members_only_while_the_opener_has_no_seat():
    def allowed(table):
        return {one for one in (ANA, RUI, EVA, JOE) if may_set_up(table, one)}

    guests = frozenset([EVA])
    assert allowed(lobby(ANA, RUI, EVA, guests=guests)) == {ANA}
    assert allowed(lobby(RUI, EVA, guests=guests)) == {RUI}
    assert allowed(lobby()) == {ANA}
    assert not allowed(lobby(barred=frozenset([ANA])))
    assert not allowed(lobby(ANA, RUI, options=Options(only_admins_set_up=True)))


@pytest.mark.parametrize(
    ("option", "value"), [("level", "random"), ("target", 7), ("guests", True), ("pace", None)]
)
def test_only_what_is_offered_can_be_set(option, value):
    with pytest.raises(Declined):
        given(lobby(ANA), SetOption(ANA, option, value))


def test_a_start_just_after_a_change_waits_until_everyone_has_seen_it():
    table = given(lobby(ANA, RUI), SetOption(ANA, "target", 500), Start(ANA))
    assert table.is_lobby
    assert notice_of(seen_by(table, ANA, now=1)).at == NOTICE_GRACE_SECONDS + DEFAULTS.break_seconds
    table = seen_by(table, ANA, RUI, now=2)
    assert notice_of(table).at == 2 + DEFAULTS.break_seconds
    assert given(table, notice_of(table)).match.public.rules.target == 500


def test_a_change_of_the_groups_settings_is_announced_too():
    table = given(lobby(ANA, RUI), FollowSettings(Options(pace=Pace.FAST), by=ANA))
    assert table.notice.options == ("pace",)
    assert not given(lobby(ANA, RUI), FollowSettings(Options(allows_guests=True))).notice


@pytest.mark.parametrize("second_thoughts", [SetOption(ANA, "pace", "fast"), Stand(RUI)])
def test_a_held_start_lapses_if_the_rules_change_again_or_its_player_goes(second_thoughts):
    table = given(lobby(ANA, RUI), SetOption(ANA, "target", 500), Start(RUI), second_thoughts)
    table = given(table, notice_of(table))
    assert table.is_lobby
    assert not given(table, Start(ANA)).is_lobby


def test_a_change_waits_for_those_whose_seats_are_kept_and_so_does_their_time():
    again = table_of(Lobby(seats=(ANA, None, None, None), reserved=(ANA, RUI)))
    table = given(again, SetOption(ANA, "pace", "slow"))
    waits = {timer.clock: at for timer, at in table.deadlines.items()}
    assert waits[Clock.KEPT_SEATS] == SLOW_KEPT_SEATS_SECONDS
    assert Clock.NOTICE not in waits
    assert given(table, Join(RUI), Start(ANA)).notice.starter == ANA


@pytest.mark.parametrize(("pace", "has_a_stake"), [("fast", False), ("slow", True)])
def test_a_quicker_pace_costs_nobody_a_loss_who_sat_down_before_it(pace, has_a_stake):
    table = given(lobby(ANA, RUI), SetOption(ANA, "pace", pace), Start(ANA))
    assert given(table, notice_of(table)).has_a_stake(RUI) is has_a_stake


def test_own_options_and_a_held_start_are_stored():
    table = given(lobby(ANA, RUI), SetOption(ANA, "no_bluffing", True), Start(ANA))
    assert codec.load(StoredState(table.id, table.version, codec.dump(table), "{}")) == table


def test_any_player_closes_the_table_to_latecomers_and_opens_it_again():
    table = given(lobby(ANA), AllowLatecomers(ANA, allowed=False), Join(RUI), Start(ANA))
    with pytest.raises(Declined, match="no-latecomers"):
        given(table, Join(EVA))
    with pytest.raises(Declined, match="players-only"):
        given(table, AllowLatecomers(EVA, allowed=True))
    assert EVA in given(table, AllowLatecomers(RUI, allowed=True), Join(EVA)).seated


def test_a_table_that_never_takes_latecomers_has_no_such_choice():
    with pytest.raises(Declined):
        given(lobby(ANA, kind=Kind.INVITED, group=None), AllowLatecomers(ANA, allowed=False))
