"""What a host and a guest may do to a lobby."""

from dataclasses import replace
from random import Random

import pytest

from core.kinds import Kind
from core.lobby import Lobby, partner_of
from core.refusals import Reason, Refused
from tests.core.matches import ANA, EVA, JOE, LIA, RUI, reason
from tests.tables.states import given, table_of
from tgbot.chat.table.screens.private_lobby import has_news_for
from tgbot.features.invitations import link_to
from tgbot.tables.clocks import lobby_seconds
from tgbot.tables.commands.arranging import ChoosePartner, SetMode, Stand, Start
from tgbot.tables.commands.seating import Expel, Join, JoinAsGuest, LoseTouch
from tgbot.tables.commands.votes import End, Kick
from tgbot.tables.declined import Declined
from tgbot.tables.view import Ending

ALONE = replace(
    table_of(Lobby(seats=(ANA, None, None, None))),
    kind=Kind.INVITED,
    group=None,
    opener=ANA,
    secret="s",
    guests=frozenset({ANA}),
)
THREE = given(ALONE, JoinAsGuest(RUI), JoinAsGuest(EVA))


@pytest.mark.parametrize("partner", [RUI, EVA, None])
def test_the_host_can_have_any_partner_and_asking_twice_changes_no_more(partner):
    table = given(THREE, ChoosePartner(ANA, partner))
    assert partner_of(table.lobby, ANA) == partner
    assert set(table.seated) == {ANA, RUI, EVA}
    assert given(table, ChoosePartner(ANA, partner)) == table


@pytest.mark.parametrize("partner", [ANA, JOE])
def test_a_partner_is_someone_else_at_the_table(partner):
    assert reason(given, THREE, ChoosePartner(ANA, partner)) is Reason.NOT_ALLOWED


def test_the_host_closes_the_lobby_alone_and_a_guest_only_votes():
    assert given(THREE, End(ANA)).ending is Ending.ENDED
    assert given(THREE, End(RUI), End(EVA)).ending is None
    assert given(THREE, Start(ANA), End(ANA)).ending is None


def test_guests_can_vote_their_host_out():
    table = given(THREE, Kick(RUI, ANA), Kick(EVA, ANA))
    assert (table.host, table.seated) == (RUI, (RUI, EVA))


def test_a_host_who_comes_back_is_a_guest():
    table = given(THREE, Stand(ANA), JoinAsGuest(ANA))
    with pytest.raises(Declined, match="host-only"):
        given(table, Start(ANA))


def test_the_link_dies_with_its_lobby():
    assert link_to(THREE, "bot").endswith(f"?start=invite_{THREE.id}_s")
    assert link_to(given(THREE, Start(ANA)), "bot") is None
    assert link_to(given(ALONE, Stand(ANA)), "bot") is None


def test_whatever_happens_an_open_lobby_has_a_seated_host_and_nobody_uninvited():
    rng, people = Random(14), (ANA, RUI, EVA, JOE, LIA)
    for _ in range(200):
        table = THREE
        for one, other in (rng.choices(people, k=2) for _ in range(20)):
            comings = JoinAsGuest(one), Join(one), SetMode(one, rng.random() < 0.5)
            goings = Stand(one), LoseTouch(one), Expel(one), Kick(one, other)
            try:
                table = given(table, rng.choice((*comings, *goings, ChoosePartner(one, other))))
            except (Declined, Refused):
                continue
            if table.ending:
                break
            assert table.host in table.seated
            assert set(table.seated) <= table.guests - table.barred


def test_an_invitation_waits_a_day_for_its_friends_and_its_rematch_ten_minutes():
    assert [lobby_seconds(one) for one in (THREE, replace(THREE, rematch_of="0"))] == [86_400, 600]


def test_a_host_who_is_elsewhere_hears_when_a_rematch_has_nobody_left_to_wait_for():
    waiting = replace(ALONE, stage=replace(ALONE.lobby, reserved=(ANA, RUI, EVA)))
    one_out, both_out = given(waiting, Stand(RUI)), given(waiting, Stand(RUI), Stand(EVA))
    assert not has_news_for(ANA, one_out, waiting, is_watching=False)
    assert has_news_for(ANA, both_out, one_out, is_watching=False)
