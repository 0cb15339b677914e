import time
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from core.kinds import Kind
from core.lobby import Lobby
from core.options import Options
from core.refusals import Refused
from core.tournament import entering, organising
from core.tournament import tournament as state
from core.tournament.pairs import NOBODY
from core.tournament.signup import SignUp
from storage.admin import Ban, Measure
from storage.people import StoredPerson, save
from storage.schema import results, tournaments, trophies
from tests.features.tournaments.hall import GROUP, PlayOut, opened, until
from tgbot.features.tournaments import running
from tgbot.tables.capacity import Full
from tgbot.tables.commands.arranging import dealt
from tgbot.tables.commands.seating import Join, Leave, LoseTouch
from tgbot.tables.commands.timers import RunOut
from tgbot.tables.commands.votes import End, Kick
from tgbot.tables.declined import Declined
from tgbot.tables.stored import Rule
from tgbot.tables.table import Table
from tgbot.tables.view import Clock, Ending, Group


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
async def hall(database):
    async with opened(database) as hall:
        yield hall


async def run_out(table, clock):
    timer = next(timer for timer in table.state.deadlines if timer.clock is clock)
    await table.submit(RunOut(timer, table.state.deadlines[timer]))


async def first_outcome(tournament):
    return await until(lambda: tournament.state.rounds[0].meetings[0].outcome)


async def lobby_of(hall, person, group=GROUP):
    seats = Lobby(seats=(person, None, None, None))
    return await hall.tables.open(Table(Kind.GROUP, seats, Options(), "en", "classic", group))


async def test_a_sign_up_holds_no_seat_and_closes_after_a_week(hall, monkeypatch):
    monkeypatch.setattr(running, "SIGN_UP_SECONDS", 0.05)
    tournament = await hall.sign_up(4)
    assert hall.tables.seat_of(1) is None
    assert await until(lambda: tournament.state.end) is state.Conclusion.EXPIRED
    assert hall.tournaments.in_group(GROUP.id) is None


async def test_a_group_has_one_at_a_time_whatever_the_topic(hall):
    await hall.sign_up(4)
    with pytest.raises(Declined, match="tournament-exists"):
        await hall.sign_up(4, Group(GROUP.id, topic=7))


async def test_it_takes_four_people_and_no_more_than_64(hall):
    with pytest.raises(Refused, match="too-few-to-start"):
        await hall.tournaments.start(tournament := await hall.sign_up(3))
    with pytest.raises(Refused, match="tournament-full"):
        entering.join(replace(tournament.state, sign_up=SignUp(tuple(range(1, 65)))), 65)


async def test_a_computer_stands_in_until_someone_is_free(hall):
    tournament = await hall.sign_up(4)
    elsewhere = await lobby_of(hall, 3)
    await hall.tournaments.start(tournament)
    (table,) = await hall.dealt(tournament)
    assert (set(table.state.seated), table.state.awaited) == ({1, 2, 4}, (3,))

    await elsewhere.submit(Leave(3))
    await until(lambda: hall.tables.seat_of(3) is table)
    match = table.state.match
    assert match.game.teams[match.holder(3).seat] == match.game.teams[match.holder(4).seat]


async def test_neither_a_vote_nor_an_admin_ends_a_match_or_kicks_from_it(hall):
    (table,) = await hall.dealt(await hall.start(4))
    for command in (End(1), End(99, is_admin=True), Kick(1, 3), Kick(99, 3, is_admin=True)):
        with pytest.raises(Declined, match="tournament-no-votes"):
            await table.submit(command)


async def test_when_everyone_leaves_both_pairs_lose_and_the_next_round_follows(hall):
    (table,) = await hall.dealt(tournament := await hall.start(4))
    for person in (1, 2, 3, 4):
        await table.submit(Leave(person))
    assert (await first_outcome(tournament)).winner is None
    await until(lambda: hall.tables.seat_of(1))
    assert hall.tables.seat_of(1).state.fixture.round == 2


async def test_a_table_with_everyone_away_waits_two_turns(hall):
    (table,) = await hall.dealt(tournament := await hall.start(4))
    for person in (1, 2, 3, 4):
        await table.submit(LoseTouch(person))
    assert min(table.state.deadlines.values()) - table.state.saved_at == pytest.approx(120)
    await run_out(table, Clock.UNATTENDED)
    assert (await first_outcome(tournament)).is_forfeit


async def test_the_time_limit_closes_a_match_and_gives_it_a_winner(hall):
    (table,) = await hall.dealt(tournament := await hall.start(4, chosen_minutes=5))
    assert table.state.fixture.limit_seconds == 300
    await run_out(table, Clock.LIMIT)
    assert table.state.ending is Ending.FINISHED
    assert (await first_outcome(tournament)).winner is not None


async def test_a_pause_holds_the_next_round_until_it_is_lifted(hall):
    tournament = await hall.start(4)
    await tournament.submit(Rule(organising.pause, is_on=True))
    await hall.play_round(tournament)
    assert tournament.state.interlude == state.Interlude(state.InterludeKind.PAUSE, 1)

    await tournament.submit(Rule(organising.pause, is_on=False))
    assert (await hall.dealt(tournament))[0].state.fixture.round == 2


async def test_a_pause_that_nobody_lifts_ends_by_itself(hall, monkeypatch):
    monkeypatch.setattr(running, "PAUSE_SECONDS", 0.01)
    tournament = await hall.start(4)
    await tournament.submit(Rule(organising.pause, is_on=True))
    await hall.play_round(tournament)
    assert (await hall.dealt(tournament))[0].state.fixture.round == 2


@pytest.mark.parametrize("is_by_a_ban", [False, True])
async def test_computers_play_on_for_a_removed_pair_which_forfeits_nothing(hall, is_by_a_ban):
    (table,) = await hall.dealt(tournament := await hall.start(4))
    removed = tournament.state.pair_of(3)
    with pytest.raises(Refused, match="own-pair"):
        await tournament.submit(Rule(organising.remove_pair, removed, by=4))
    if is_by_a_ban:
        for person in (3, 4):
            await hall.groups.member_left(GROUP.id, person, by=1)
    else:
        await tournament.submit(Rule(organising.remove_pair, removed, by=1))
    await until(lambda: set(table.state.seated) == {1, 2})

    for _ in range(3):
        await hall.play_round(tournament)
    outcomes = [one.meetings[0].outcome for one in tournament.state.rounds]
    assert outcomes[0].winner == table.state.outcome.winner == table.state.match.game.winner
    assert not any(outcome.is_forfeit for outcome in outcomes)


async def put_out(hall, tournament, how, people):
    if how == "removed":
        number = tournament.state.pair_of(people[0])
        await tournament.submit(Rule(organising.remove_pair, number, by=99))
    for person in people:
        if how == "banned from the group":
            await hall.groups.member_left(GROUP.id, person, by=99)
        elif how == "banned by an owner":
            await hall.admin.take(99, Measure.BAN, str(person))


for_each_way_out = pytest.mark.parametrize(
    "how", ["removed", "banned from the group", "banned by an owner"]
)


@for_each_way_out
async def test_computers_finish_a_match_whose_pairs_are_both_put_out_before_a_move(hall, how):
    (table,) = await hall.dealt(tournament := await hall.start(4))
    for pair in ((1, 2), (3, 4)):
        await put_out(hall, tournament, how, pair)
    await until(lambda: not table.state.seated)
    assert Clock.THINK in {timer.clock for timer in table.state.deadlines}

    await run_out(table, Clock.LIMIT)
    outcome = await first_outcome(tournament)
    assert outcome.winner == table.state.match.game.winner is not None
    assert (outcome.is_forfeit, outcome.is_replayed) == (False, False)


@for_each_way_out
@pytest.mark.parametrize("are_elsewhere", [False, True])
async def test_rivals_put_out_while_away_or_awaited_forfeit_nothing(hall, how, are_elsewhere):
    tournament = await hall.sign_up(4)
    if are_elsewhere:
        await (await lobby_of(hall, 3, Group(-2))).submit(Join(4))
    await hall.tournaments.start(tournament)
    (table,) = await hall.dealt(tournament)
    for person in () if are_elsewhere else (3, 4):
        await table.submit(LoseTouch(person))
    await put_out(hall, tournament, how, (3, 4))
    await until(lambda: set(table.state.seated) == {1, 2} and not table.state.awaited)

    await table.submit(PlayOut())
    outcome = await first_outcome(tournament)
    assert (outcome.winner, outcome.is_forfeit) == (table.state.match.game.winner, False)


async def test_a_pair_that_leaves_once_its_rivals_are_removed_still_forfeits(hall):
    (table,) = await hall.dealt(tournament := await hall.start(4))
    side = table.state.match.holder(3).seat % 2
    await put_out(hall, tournament, "removed", (3, 4))
    await until(lambda: set(table.state.seated) == {1, 2})
    for person in (1, 2):
        await table.submit(Leave(person))
    await table.submit(PlayOut())
    outcome = await first_outcome(tournament)
    assert (outcome.winner, outcome.is_forfeit) == (side, True)


async def test_computers_replay_a_match_whose_table_an_owner_closes(hall):
    (table,) = await hall.dealt(tournament := await hall.start(4))
    await hall.admin.take(99, Measure.CLOSE_TABLE, table.state.id)
    outcome = await first_outcome(tournament)
    assert (outcome.winner is not None, outcome.is_replayed) == (True, True)


async def test_computers_play_a_match_whose_pairs_are_removed_just_as_it_is_dealt(hall):
    def start_and_remove(before):
        after = organising.start(before, Random(0))
        return organising.remove_pair(organising.remove_pair(after, 0, by=99), 1, by=99)

    await (tournament := await hall.sign_up(4)).submit(Rule(start_and_remove))
    assert (await first_outcome(tournament)).winner is not None


async def test_rivals_who_are_erased_cost_the_champions_no_trophy(hall):
    tournament = await hall.start(4)
    await tournament.submit(Rule(organising.pause, is_on=True))
    (table,) = await hall.dealt(tournament)
    await table.submit(PlayOut())
    await until(lambda: tournament.state.rounds_over)
    for person in (3, 4):
        await hall.privacy.erase(await hall.people.get(person))
    await until(lambda: tournament.state.playing == {1, 2})

    await tournament.submit(Rule(organising.pause, is_on=False))
    for _ in range(2):
        await hall.play_round(tournament)
    assert {one.person_id for one in await hall.rows(trophies)} == {1, 2}
    assert [one.podium for one in await hall.rows(tournaments)] == [[[2, []], [2, []]]]


async def test_a_private_match_waits_while_its_player_is_dealt_in(hall):
    tournament = await hall.sign_up(4)
    lobby = Table(
        Kind.SOLO, Lobby(seats=(3, None, None, None)), Options(), "en", "classic", opener=3
    )
    private = await hall.tables.open(dealt(lobby))
    await hall.tournaments.start(tournament)
    (table,) = await hall.dealt(tournament)
    assert (3 in table.state.seated, private.state.seated) == (True, (3,))


async def test_whoever_withdraws_leaves_their_partner_a_computer(hall):
    tournament = await hall.start(4)
    await tournament.submit(Rule(entering.withdraw, 2))
    await until(lambda: not hall.tables.seat_of(2))
    await hall.play_round(tournament)
    (table,) = await hall.dealt(tournament)
    assert (set(table.state.seated), table.state.awaited) == ({1, 3, 4}, ())


async def test_cancelling_keeps_finished_matches_and_voids_none_for_its_own_player(hall):
    tables = await hall.dealt(tournament := await hall.start(12))
    own = hall.tables.seat_of(1)
    finished, other = (table for table in tables if table is not own)
    await finished.submit(PlayOut())
    await tournament.submit(Rule(organising.cancel, by=1))

    assert await until(lambda: other.state.ending) is Ending.ENDED
    await own.submit(PlayOut())
    await until(lambda: own.state.gains and finished.state.gains)
    assert len(await hall.rows(results)) == 8
    assert await hall.rows(tournaments) == []


async def test_someone_forgotten_or_banned_is_erased_from_it(hall):
    tournament = await hall.start(4)
    await hall.tables.seat_of(1).submit(Leave(1))
    await hall.people.forget(await hall.people.get(1))
    hall.people.bans[3] = Ban()
    hall.people.announce(await hall.people.get(3))
    await until(lambda: tournament.state.everyone == {2, 4})
    assert {pair.partners for pair in tournament.state.pairs} == {(NOBODY, 2), (NOBODY, 4)}
    assert tournament.state.organiser is None


async def test_a_ban_puts_a_latecomer_out_and_keeps_them_out(hall):
    tournament = await hall.start(1, sign_up=SignUp((1,), computer_pairs=2))
    async with hall.database.write() as connection:
        await save(connection, StoredPerson(50, "Late", reachable=True))
    await tournament.submit(Rule(entering.join, 50))
    await hall.admin.take(99, Measure.BAN, "50")
    await until(lambda: tournament.state.everyone == {1})
    asker = SimpleNamespace(person=await hall.people.get(50))
    with pytest.raises(Declined, match="banned"):
        await hall.tournaments.join(asker, tournament.state.id, None)


async def test_its_tables_stay_reserved_through_a_break(database):
    async with opened(database, calls_a_second=1, break_seconds=60) as hall:  # Room for three.
        tournament = await hall.start(8)
        await hall.play_round(tournament)
        hall.capacity.check()
        await lobby_of(hall, 50)
        with pytest.raises(Full):
            hall.capacity.check()

        await tournament.submit(Rule(organising.cancel, by=99))
        hall.capacity.check()


async def test_a_pause_reserves_no_table_and_the_next_round_is_dealt_in_a_full_bot(database):
    async with opened(database, calls_a_second=1) as hall:
        tournament = await hall.start(8)
        await tournament.submit(Rule(organising.pause, is_on=True))
        await hall.play_round(tournament)
        for person in (50, 51, 52):
            hall.capacity.check()
            await lobby_of(hall, person)

        hall.capacity.is_in_maintenance = True
        await tournament.submit(Rule(organising.pause, is_on=False))
        assert len(await hall.dealt(tournament)) == 2


async def test_one_that_does_not_fit_is_not_started(database):
    async with opened(database, calls_a_second=1) as hall:
        tournament = await hall.sign_up(16)
        with pytest.raises(Full):
            await hall.tournaments.start(tournament)
        assert not tournament.state.has_started


async def test_a_restart_does_not_renew_a_sign_ups_week(database, monkeypatch):
    async with opened(database) as hall:
        await hall.sign_up(4)
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + running.SIGN_UP_SECONDS)
    async with opened(database) as hall:
        assert await until(lambda: hall.tournaments.in_group(GROUP.id) is None)
