"""The end of a round, and of the match."""

from core.cards import in_order, points
from core.events import Event, MatchWon, RoundWon
from core.game import Game, evolve


def finish_round(game: Game, seat: int, events: list[Event]) -> Game:
    team = game.teams[seat]
    counted = tuple(
        (other, in_order(hand))
        for other, hand in enumerate(game.hands)
        if other != seat and (game.teams[other] != team or game.rules.partner_scores)
    )
    result = RoundWon(game.round, seat, counted)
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


def leader(game: Game) -> int:
    """By the score or, where that is level, by the fewer points left in hand."""

    def held(team: int) -> int:
        hands = zip(game.hands, game.teams, strict=True)
        return sum(points(hand) for hand, its in hands if its == team)

    return min(range(len(game.scores)), key=lambda team: (-game.scores[team], held(team)))


def call_time(game: Game, events: list[Event]) -> Game:
    """The leader wins. A round that is cut short scores nothing."""
    events.append(won := MatchWon(leader(game)))
    return evolve(game, winner=won.team, debt=0, four=None, drawn=None, exposed=())
