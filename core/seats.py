"""Coming and going in mid-match, and what each person has earned the right to."""

from dataclasses import replace
from enum import Enum

from core.actions import PASS, is_turn_move
from core.match import Match
from core.players import MatchView, Player, Presence
from core.record import Move
from core.refusals import Reason, Refused
from core.rules import MAX_SEATS, ONE_ROUND, is_individual

# A table closes when nobody has been present for this long.
UNATTENDED_SECONDS = 300.0


class Standing(Enum):
    # The match counts for them, won or lost.
    PLAYED = "played"
    # The match is their loss, and earns them nothing.
    LEFT = "left"
    # The match does not count for them at all.
    UNCOUNTED = "uncounted"


def join_late(match: Match, person: int) -> Match:
    """Take a seat that a computer has had from the start, or else wait for the next deal."""
    if match.game.winner is not None:
        raise Refused(Reason.MATCH_OVER)
    if person in match.seated:
        raise Refused(Reason.ALREADY_SEATED)
    if match.player(person) is not None:
        raise Refused(Reason.NO_WAY_BACK)
    if not has_room(match):
        if not is_individual(match.game.teams):
            raise Refused(Reason.NO_LATECOMERS)
        is_full = len(match.game.teams) + len(match.waiting) >= MAX_SEATS
        raise Refused(Reason.TABLE_FULL if is_full else Reason.NO_NEXT_DEAL)
    if free := _computers_own_seats(match):
        player = Player(person, free[0], arrived=len(match.record.moves))
        return replace(match, players=(*match.players, player))
    return replace(match, waiting=(*match.waiting, person))


def has_room(match: MatchView) -> bool:
    seats = len(match.public.teams) + len(match.waiting)
    can_deal_in = seats < MAX_SEATS and match.public.rules.target != ONE_ROUND
    return bool(_computers_own_seats(match)) or (can_deal_in and is_individual(match.public.teams))


def leave(match: Match, person: int) -> Match:
    if person in match.waiting:
        return replace(match, waiting=tuple(other for other in match.waiting if other != person))
    return match.with_player(replace(match.holder(person), presence=Presence.LEFT))


def remove(match: Match, person: int, by: int | None = None) -> Match:
    """Put someone out, on one person's word or by a vote. A win that they played for is theirs."""
    if person in match.waiting:
        return leave(match, person)
    player, teams = match.holder(person), match.game.teams
    if player.presence is Presence.AWAY:
        return match.with_player(replace(player, presence=Presence.LEFT, put_out_while_away=True))
    moves, remover = match.record.moves, None if by is None else match.player(by)
    has_a_claim = has_moved(match, player) and _made_half(player, moves)
    return match.with_player(
        replace(
            player,
            presence=Presence.REMOVED if has_a_claim else Presence.EXCUSED,
            put_out_by_partner=remover is not None and teams[remover.seat] == teams[player.seat],
        )
    )


def is_active(match: MatchView, person: int) -> bool:
    """Whether they are present, and made their seat's last move or half of all its moves."""
    player = match.player(person)
    if player is None or player.presence is not Presence.PRESENT:
        return False
    moves = match.moves[player.arrived :]
    return _made_half(player, moves) or _by_person(player, moves)[-1]


def is_put_out(player: Player) -> bool:
    """Whether others took their seat from them while they were present."""
    return player.presence in (Presence.REMOVED, Presence.EXCUSED)


def result_is_owed(match: MatchView) -> bool:
    """Whether someone was put out while playing, and so may yet win."""
    return any(player.presence is Presence.REMOVED for player in match.players)


def is_attended(match: MatchView) -> bool:
    """Whether play goes on. A latecomer who waits is no reason to play for those who are away."""
    return bool(match.present or (match.waiting and not match.away)) or result_is_owed(match)


def is_deserted(match: MatchView) -> bool:
    return not match.seated and not result_is_owed(match)


def standing(match: MatchView, player: Player) -> Standing:
    """How far a match is a person's own. Records read the `core.outcome` that is built on this."""
    game, moves = match.public, match.moves
    if has_no_stake(match, player):
        return Standing.UNCOUNTED
    if player.presence is Presence.LEFT:
        return Standing.LEFT
    if game.winner is None or player.presence is Presence.EXCUSED:
        return Standing.UNCOUNTED
    if player.presence is Presence.REMOVED:
        return Standing.PLAYED if game.teams[player.seat] == game.winner else Standing.UNCOUNTED
    if not _made_half(player, moves[player.arrived :]):
        return Standing.LEFT
    # A latecomer does not inherit a match that a computer mostly played.
    return Standing.PLAYED if _made_half(player, moves) else Standing.UNCOUNTED


def has_no_stake(match: MatchView, player: Player) -> bool:
    return player.is_tentative and not has_moved(match, player)


def has_moved(match: MatchView, player: Player) -> bool:
    return any(_by_person(player, match.moves))


def has_just_arrived(match: MatchView, player: Player) -> bool:
    """Whether they are a latecomer who has yet to make a move."""
    return bool(player.arrived) and not any(_by_person(player, match.moves[player.arrived :]))


def _computers_own_seats(match: MatchView) -> list[int]:
    return [seat for seat in range(len(match.public.teams)) if match.player_at(seat) is None]


def _made_half(player: Player, moves: tuple[Move, ...]) -> bool:
    by_person = _by_person(player, moves)
    return 2 * sum(by_person) >= len(by_person)


def _by_person(player: Player, moves: tuple[Move, ...]) -> list[bool]:
    # A pass only finishes a draw: counted too, it would make one silent turn two.
    return [
        not move.auto
        for move in moves
        if move.seat == player.seat and is_turn_move(move.action) and move.action is not PASS
    ]
