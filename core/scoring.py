"""The end of a round, and of the match."""

from core.cards import in_order, points
from core.events import Event, MatchWon, RoundWon
from core.game import Game, evolve

# When one hand holds nearly every card, the rest can be drawn and played for ever: two Skips, say.
MOST_REFILLS = 60


def finish_round(game: Game, seat: int, events: list[Event], held: tuple[int, ...] = ()) -> Game:
    team = game.teams[seat]
    counted = tuple(
        (other, in_order(hand))
        for other, hand in enumerate(game.hands)
        if other != seat and (game.teams[other] != team or game.rules.partner_scores)
    )
    result = RoundWon(game.round, seat, counted, held)
    events.append(result)
    scores = list(game.scores)
    scores[team] += result.points
    won = scores[team] >= game.rules.target
    if won:
        events.append(MatchWon(team))
    return evolve(
        game,
        scores=tuple(scores),
        result=result,
        winner=team if won else None,
        debt=0,
        four=None,
        exposed=(),
    )


def is_blocked(game: Game) -> bool:
    """Whether the table must now end the round.

    The engine lets the seats play on all the same, as they did in records older than this rule.
    """
    is_stuck = game.empty_turns >= len(game.hands) or game.refills >= MOST_REFILLS
    is_between_turns = game.drawn is None and not game.debt
    return is_stuck and is_between_turns and game.result is None and game.winner is None


def block(game: Game, events: list[Event]) -> Game:
    """As in dominoes, the side with the fewest points in hand wins. A tie scores nothing."""
    held = _held(game)
    if held.count(min(held)) > 1:
        events.append(tie := RoundWon(game.round, None, (), held))
        return evolve(game, result=tie, exposed=())
    side = (seat for seat, team in enumerate(game.teams) if held[team] == min(held))
    return finish_round(game, min(side, key=lambda seat: points(game.hands[seat])), events, held)


def leader(game: Game) -> int:
    """By the score or, where that is level, by the fewer points left in hand."""
    held = _held(game)
    return min(range(len(game.scores)), key=lambda team: (-game.scores[team], held[team]))


def call_time(game: Game, events: list[Event]) -> Game:
    """The leader wins. A round that is cut short scores nothing."""
    events.append(won := MatchWon(leader(game)))
    return evolve(game, winner=won.team, debt=0, four=None, drawn=None, exposed=())


def _held(game: Game) -> tuple[int, ...]:
    """The points in each team's hands."""
    held = [0] * len(game.scores)
    for hand, team in zip(game.hands, game.teams, strict=True):
        held[team] += points(hand)
    return tuple(held)
