"""No seat or match is lost but by its owner's choice, or by a rule that is restated here."""

from collections import Counter

from core.kinds import Kind
from core.tournament.tournament import Conclusion
from tests.random_lives.steps import name_of
from tests.random_lives.world import ADMIN, NAMES
from tgbot.tables.view import Ending

MINUTE, DAY = 60, 24 * 3600
MOST_SEATS = {"live": 1, "slow": 5, "private": 1}


def has_room(witness, person, table):
    """Whether the limits let them sit down there too."""
    held = Counter(map(_sort_of_seat, witness.seats_of(person)))
    return held[_sort_of_seat(table)] < MOST_SEATS[_sort_of_seat(table)]


def check_limits(witness):
    for person, name in NAMES.items():
        held = Counter(map(_sort_of_seat, witness.seats_of(person)))
        assert held <= Counter(MOST_SEATS), f"{name} holds too many seats: {held}"


def check_nothing_vanished(world):
    witness, games = world.witness, world.games
    assert set(games.tables.ids()) == {table.id for table in witness.open_tables}
    for tournament in witness.open_tournaments:
        assert games.tournaments.in_group(tournament.group.id).state == tournament


def check_table(change, steps):
    before, after, _ = change
    if change.is_closing:
        assert _may_close(change, steps), f"{name_of(before)} closed for no reason: {after.ending}"
    elif not after.ending:
        for person in set(before.seated) - set(after.seated):
            is_fair = _may_lose_seat(person, change, steps)
            assert is_fair, f"{NAMES[person]} lost their seat at {name_of(before)} for no reason"


def check_tournament(before, after, steps):
    here = [step for step in steps if step.group == before.group]
    if after.end is Conclusion.CANCELLED and not before.end:
        assert any(step.action == "cancel_tournament" for step in here), "cancelled by nobody"
    for person in before.playing - after.playing:
        is_fair = any(_takes_out_of_tournament(step, person, before.group) for step in steps)
        assert is_fair, f"{NAMES[person]} lost their place in a tournament for no reason"
    for person in after.playing - before.playing if before.has_started else ():
        assert before.pair_of(person) is None, f"{NAMES[person]} came back to a tournament"
        assert not before.is_last_round, f"{NAMES[person]} came after the last deal"


def check_wait(person, friend, changes, steps):
    """A wait ends when they or their friend say so, or take a live seat. No pair is split."""
    theirs = {step.action for step in steps if step.person in (person, friend)}
    is_chosen = theirs & {"cancel_wait", "lose_touch", "forget"}
    live = [one.after for one in changes if _sort_of_seat(one.after) == "live"]
    has_sat = any({person, friend} & set(table.seated) for table in live)
    assert is_chosen or has_sat, f"{NAMES[person]} lost their place in the queue for no reason"
    for table in live if friend and not is_chosen else ():
        if table.kind is Kind.QUICK and person in table.seated:
            seats = table.player(person).seat, table.player(friend).seat
            assert abs(seats[0] - seats[1]) == 2, f"{NAMES[person]} was parted from their friend"


def _sort_of_seat(table):
    return "private" if table.kind is Kind.SOLO else "slow" if table.is_slow else "live"


def _may_lose_seat(person, change, steps):
    is_chosen = any(_gives_up(step, person, change.before) for step in steps)
    return is_chosen or _is_voted_out(person, change, steps)


def _gives_up(step, person, table):
    if table.kind is Kind.TOURNAMENT and _takes_out_of_tournament(step, person, table.group):
        return True
    is_theirs, is_here = step.person == person, step.table and step.table.id == table.id
    match step.action:
        case "leave" | "stand_up" | "walk_out_on_a_vote":
            return is_theirs and is_here
        case "join_instead":
            return is_theirs and table.is_lobby and step.detail == name_of(table)
        case "kick":
            return is_here and person in step.targets and _has_authority(step.person, table)
        case "leave_group":
            return is_theirs and step.group == table.group
        case "lose_touch":
            return is_theirs and not table.has_dealt_in(person)
        case "follow_link":
            # Two friends may each have opened a table for the other.
            is_alone = table.host == person and table.seated == (person,)
            return is_theirs and is_alone and not (table.is_slow or step.table.is_slow)
    return False


def _takes_out_of_tournament(step, person, group):
    if step.action == "forget":
        return step.person == person
    if step.action == "remove_pair":
        return step.group == group and person in step.targets
    return step.action in ("withdraw", "leave_group") and (step.person, step.group) == (
        person,
        group,
    )


def _has_authority(person, table):
    has_left = table.has_dealt_in(person) and person not in table.seated
    return person == table.host or (person == ADMIN and table.group and not has_left)


def _is_voted_out(person, change, steps):
    before, after, _ = change
    cast = {voter for voter, target in before.kick_votes if target == person}
    cast |= {step.person for step in _at(before, steps, "kick") if person in step.targets}
    others = _present(after) - {person}
    is_enough = len(cast & others) > 1 or (not after.is_lobby and person not in _present(before))
    return is_enough and 2 * len(cast & others) > len(others)


def _may_close(change, steps):
    before, after, idle = change
    match after.ending:
        case Ending.FINISHED:
            return after.match.public.winner is not None
        case Ending.DESERTED:
            return all(_may_lose_seat(person, change, steps) for person in before.seated)
        case Ending.EXPIRED:
            return before.is_lobby and idle >= 10 * MINUTE
        case Ending.UNATTENDED if before.kind is Kind.SOLO:
            return idle >= 7 * DAY
        case Ending.UNATTENDED:
            return not _present(before) and (before.kind is Kind.TOURNAMENT or idle >= 5 * MINUTE)
        case Ending.QUEUED:
            return any(step.person in before.seated for step in _at(before, steps, "find_rivals"))
        case Ending.CHAT_LOST:
            silenced = (step.group for step in steps if step.action == "silence_bot")
            return before.is_lobby and before.group in silenced
    return _may_be_ended(before, after, steps)


def _may_be_ended(before, after, steps):
    if before.kind is Kind.TOURNAMENT:
        cancelling = (step for step in steps if step.action == "cancel_tournament")
        return any(
            step.group == before.group and not before.has_dealt_in(step.person)
            for step in cancelling
        )
    askers = {step.person for step in _at(before, steps, "end")}
    if any(_has_authority(one, before) and not before.has_dealt_in(one) for one in askers):
        return True
    agreed = before.end_votes | askers
    is_empty = before.is_lobby and not before.seated
    return bool(agreed) and (is_empty or set() < _present(after) <= agreed)


def _at(table, steps, action):
    return [step for step in steps if step.action == action and step.table.id == table.id]


def _present(table):
    return set(table.stage.seated if table.is_lobby else table.match.present)
