"""Taking cards from the pile."""

from functools import cache

from core.events import Drew, Event, Reshuffled, Why
from core.game import Game, evolve
from core.shuffle import shuffled

# Looking a frozen event up costs a fraction of building it.
_drew = cache(Drew)


def draw(game: Game, seat: int, count: int, why: Why, events: list[Event]) -> Game:
    """The seat takes that many cards, or what there is: the rest is forgiven."""
    game = replenished(game, count, events)
    taken = game.pile[:count]
    events.append(_drew(seat, len(taken), why))
    return evolve(
        game,
        hands=game.hands_with(seat, game.hands[seat] + taken),
        pile=game.pile[count:],
        exposed=game.exposed_but(seat) if taken else game.exposed,
        called_early=game.called_early and seat != game.turn,
    )


def replenished(game: Game, needed: int, events: list[Event]) -> Game:
    """The game with the discards shuffled in under the pile, if the pile alone is too short."""
    if needed <= len(game.pile) or not game.discards:
        return game
    events.append(Reshuffled())
    pile = game.pile + shuffled(game.discards, game.seed, game.shuffles)
    return evolve(
        game, pile=pile, discards=(), shuffles=game.shuffles + 1, refills=game.refills + 1
    )
