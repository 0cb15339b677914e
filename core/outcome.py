"""What a match comes to. It is decided once, as its table closes, and every record reads it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from core import seats
from core.lobby import Seats
from core.match import Match
from core.players import Player, Presence
from core.rules import Teams
from core.scoring import leader
from core.seats import Standing, standing


class Verdict(StrEnum):
    """What a match is for one person. The values are stored: never rename one."""

    WON = "won"
    LOST = "lost"
    # These two are losses that earn nothing.
    LEFT = "left"
    FORFEITED = "forfeited"
    # The match does not count for them at all.
    NOTHING = "nothing"

    @property
    def is_played(self) -> bool:
        return self in (Verdict.WON, Verdict.LOST)

    @property
    def is_abandoned(self) -> bool:
        return self in (Verdict.LEFT, Verdict.FORFEITED)


@dataclass(frozen=True, slots=True)
class Outcome:
    """It names seats and never people, so that erasing one of them changes nothing in it."""

    teams: Teams
    # By team. All are 0 if the leaders forfeited, since their points do not stand.
    scores: tuple[int, ...]
    # None if there is no result, or if every team forfeited.
    winner: int | None
    # By seat; None for a computer's.
    verdicts: tuple[Verdict | None, ...]
    # The seats whose people still held them at the end, present or away.
    held: tuple[int, ...] = ()
    # The teams that had nobody present.
    forfeited: tuple[int, ...] = ()
    # The seats whose people made a move of their own.
    came: tuple[int, ...] = ()
    # By seat, in a tournament: the number of its computer.
    computers: tuple[int, ...] = ()

    @property
    def has_result(self) -> bool:
        return self.winner is not None or bool(self.forfeited)

    @property
    def played(self) -> tuple[int, ...]:
        """The seats whose people played the match through themselves."""
        return tuple(seat for seat, one in enumerate(self.verdicts) if one and one.is_played)

    @property
    def abandoned(self) -> tuple[int, ...]:
        """The seats whose people left or forfeited."""
        return tuple(seat for seat, one in enumerate(self.verdicts) if one and one.is_abandoned)


def decide(match: Match, must_attend: Collection[int] = ()) -> Outcome:
    """A team in `must_attend` forfeits if it has nobody present, whatever its computers scored."""
    game = match.game
    present = {game.teams[one.seat] for one in match.players if _attended(match, one)}
    forfeited = tuple(sorted(set(must_attend) - present))
    winner, scores = game.winner, game.scores
    if forfeited:
        ahead = leader(game) if winner is None else winner
        winner = next((team for team in (ahead, *game.teams) if team not in forfeited), None)
        # Otherwise the score stands, so that staying away does not spare a pair its deficit.
        scores = (0,) * len(scores) if ahead in forfeited else scores
    verdicts = {one.seat: _verdict(match, one, winner, forfeited) for one in match.players}
    return Outcome(
        game.teams,
        scores,
        winner,
        verdicts=tuple(map(verdicts.get, range(len(game.teams)))),
        held=tuple(sorted(one.seat for one in match.players if one.holds_seat)),
        forfeited=forfeited,
        came=tuple(sorted(one.seat for one in match.players if seats.has_moved(match, one))),
    )


def with_no_shows(match: Match, kept: Seats) -> Match:
    """Seat those whose places were kept in vain, since their pair's forfeit is theirs too."""
    no_shows = (
        Player(person, seat, Presence.AWAY, arrived=len(match.moves), is_tentative=True)
        for seat, person in enumerate(kept)
        if person is not None
    )
    return replace(match, players=(*match.players, *no_shows))


def _attended(match: Match, player: Player) -> bool:
    # Putting someone out must not hand their rivals a forfeit, so there the cards decide.
    if seats.is_put_out(player):
        return True
    return standing(match, player) is Standing.PLAYED or seats.is_active(match, player.id)


def _verdict(
    match: Match, player: Player, winner: int | None, forfeited: Collection[int]
) -> Verdict:
    team, stands = match.game.teams[player.seat], standing(match, player)
    if stands is Standing.PLAYED:
        return Verdict.WON if team == winner else Verdict.LOST
    # A leaver's loss was recorded as they left.
    has_left = player.presence is Presence.LEFT and stands is Standing.LEFT
    if team in forfeited and not has_left:
        return Verdict.FORFEITED
    return Verdict.LEFT if stands is Standing.LEFT else Verdict.NOTHING
