"""What the organiser, or an admin, can do. Each is a pure function from one state to the next."""

from dataclasses import replace
from random import Random

from core.tournament.signup import MAX_PEOPLE, MIN_PEOPLE, SignUp, draw
from tgbot.tables.declined import Declined
from tgbot.tables.options import Options
from tgbot.tables.table import Group
from tgbot.tables.tournaments.progress import begin_round, ended_if_over
from tgbot.tables.tournaments.tournament import CHOICES, End, Setting, Tournament


def choose(tournament: Tournament, setting: Setting, value: int) -> Tournament:
    _require_sign_up(tournament)
    if value not in CHOICES[setting]:
        raise Declined("stale-tap")
    match setting:
        case Setting.ROUNDS:
            return replace(tournament, chosen_rounds=value)
        case Setting.TARGET:
            return replace(tournament, chosen_target=value)
        case Setting.MINUTES:
            return replace(tournament, chosen_minutes=value)
        case Setting.COMPUTERS:
            sign_up = replace(tournament.sign_up, computer_pairs=value)
            if sign_up.room < 0:
                raise Declined("tournament-full", limit=MAX_PEOPLE)
            return replace(tournament, sign_up=sign_up)


def start(tournament: Tournament, rng: Random) -> Tournament:
    _require_sign_up(tournament)
    if not tournament.sign_up.is_enough:
        raise Declined("tournament-too-few", count=MIN_PEOPLE)
    return begin_round(replace(tournament, pairs=draw(tournament.sign_up, rng), sign_up=SignUp()))


def pause(tournament: Tournament, *, is_on: bool) -> Tournament:
    """A round that is in play is finished first."""
    if not tournament.has_started:
        raise Declined("stale-tap")
    return replace(tournament, is_paused=is_on)


def remove_pair(tournament: Tournament, number: int, by: int) -> Tournament:
    pairs = list(tournament.pairs)
    if number not in range(len(pairs)):
        raise Declined("stale-tap")
    if by in pairs[number].playing:
        raise Declined("tournament-own-pair")  # Being removed would spare them a loss.
    pairs[number] = replace(pairs[number], is_removed=True)
    return ended_if_over(replace(tournament, pairs=tuple(pairs)))


def cancel(tournament: Tournament, by: int) -> Tournament:
    return replace(tournament, end=End.CANCELLED, cancelled_by=by)


def follow_options(tournament: Tournament, options: Options) -> Tournament:
    """It keeps the rules that it started with."""
    kept = replace(tournament.options, language=options.language)
    return replace(tournament, options=kept if tournament.has_started else options)


def move_to(tournament: Tournament, group: Group) -> Tournament:
    return replace(tournament, group=group)


def _require_sign_up(tournament: Tournament) -> None:
    if tournament.has_started:
        raise Declined("tournament-started")
