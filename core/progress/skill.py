"""Skill, by openskill's Plackett-Luce model, and whose skill a match moves."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

from core.match import Match
from core.outcome import Outcome
from core.players import Player, Presence
from core.progress.gain import Unrated

# Uncertainty never grows, so a win never lowers a rating.
_MODEL = PlackettLuce(limit_sigma=True)

FIRST_RATING = 1000
RATING_SCALE = 20
LOWEST_RATED_TARGET = 100
# Against the same rivals.
RATED_IN_A_DAY = 3


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """What people see: a cautious estimate, so that one lucky match tops no board."""
        return round(FIRST_RATING + RATING_SCALE * (self.mu - 3 * self.sigma))


# A newcomer's, and that of any seat that a computer plays.
UNKNOWN = Skill()


def why_unrated(match: Match, rated_today: int) -> Unrated | None:
    """Both limits stop a second account from throwing match after match."""
    if match.game.rules.target < LOWEST_RATED_TARGET:
        return Unrated.SHORT
    return Unrated.REPEATED if rated_today >= RATED_IN_A_DAY else None


def had_the_same_rivals(
    person: int, match: Match, earlier: Outcome, seats: Mapping[int, int], elders: Collection[int]
) -> bool:
    """`seats` has the earlier match's people.

    Whoever has been erased since may be anyone but the `elders`, whose records are as old as it.
    """
    teams, own = match.game.teams, match.player(person)
    if own is None or person not in seats:
        return False
    rivals = {one.id for one in match.players if teams[one.seat] != teams[own.seat]}
    opposed = {
        seat
        for seat, verdict in enumerate(earlier.verdicts)
        if verdict and earlier.teams[seat] != earlier.teams[seats[person]]
    }
    known = {other for other, seat in seats.items() if seat in opposed}
    return known <= rivals and len(opposed) == len(rivals) and (rivals - known).isdisjoint(elders)


def rate(match: Match, outcome: Outcome, skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """The new skill of each person whom the match moves, if it is rated."""
    teams, winner = outcome.teams, outcome.winner
    dealt_in = {player: skills.get(player.id, UNKNOWN) for player in match.players}
    stayed = {one: skill for one, skill in dealt_in.items() if one.seat in outcome.played}
    rated = {}

    sides = _sides(match, stayed)
    if len(sides) > 1 and winner in sides:
        for player, skill in _after(match, stayed, winners={winner}).items():
            if teams[player.seat] != winner:
                rated[player.id] = _after_loss(stayed[player], skill)
            elif not _had_a_rival_removed(match, player):
                rated[player.id] = skill

    for player, before in dealt_in.items():
        rivals = _sides(match, dealt_in) - {teams[player.seat]}
        if player.seat in outcome.abandoned and rivals:
            # It costs as much as the worst of the losses that staying could have brought.
            endings = [rivals, *({rival} for rival in rivals)]
            mu = min(_after(match, dealt_in, winners)[player].mu for winners in endings)
            # Leaving says nothing about skill, so it buys no certainty either.
            rated[player.id] = Skill(mu, before.sigma)
    return rated


def _sides(match: Match, players: Collection[Player]) -> set[int]:
    return {match.game.teams[player.seat] for player in players}


def _after(match: Match, people: Mapping[Player, Skill], winners: set[int]) -> dict[Player, Skill]:
    """Rate the sides that these people are on. All-computer sides are left out."""
    teams, sides = match.game.teams, sorted(_sides(match, people))
    by_seat = {player.seat: skill for player, skill in people.items()}
    seats = [[seat for seat, team in enumerate(teams) if team == side] for side in sides]
    ratings = _MODEL.rate(
        [[_MODEL.rating(*by_seat.get(seat, UNKNOWN)) for seat in side] for side in seats],
        ranks=[0 if side in winners else 1 for side in sides],
    )
    after = {
        seat: Skill(rating.mu, rating.sigma)
        for side, side_ratings in zip(seats, ratings, strict=True)
        for seat, rating in zip(side, side_ratings, strict=True)
    }
    return {player: after[player.seat] for player in people}


def _after_loss(before: Skill, after: Skill) -> Skill:
    # The model can raise a loser: for the certainty gained, or for a tie with stronger losers.
    return after if after.rating <= before.rating else Skill(min(after.mu, before.mu), before.sigma)


def _had_a_rival_removed(match: Match, player: Player) -> bool:
    removed = [
        other
        for other in match.players
        if other.presence in (Presence.REMOVED, Presence.EXCUSED) and not other.put_out_by_partner
    ]
    return bool(_sides(match, removed) - _sides(match, [player]))
