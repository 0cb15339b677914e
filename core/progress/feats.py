"""All that one person did in a finished match: their own moves, and their side's results."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from core.actions import ACCEPT, CHALLENGE, DRAW, Action, Play, is_turn_move
from core.cards import PLUS_TWO, REVERSE, SKIP, WILD, WILD_FOUR, Card, Colour
from core.events import Called, Caught, Challenged, Played, RoundWon, Skipped
from core.game import Game
from core.playable import plays
from core.players import Player
from core.progress.deeds import Deed, Tally
from core.record import Step

BIG_ROUND_POINTS = 50
COMEBACK_POINTS = 50
NEARLY_OUT = 2
LONG_CHAIN_DEBT = 6


class Feats(NamedTuple):
    deeds: Tally
    best_round: int


def feats(end: Game, steps: Sequence[Step], player: Player, *, against_people: bool) -> Feats:
    team = end.teams[player.seat]
    deeds: Tally = Counter([Deed.MATCH_FINISHED])
    round_ends = []
    for _, of_one_round in groupby(steps[player.arrived :], lambda step: step.after.round):
        round_steps = list(of_one_round)
        deeds += deeds_in_round(round_steps, player.seat)
        round_ends.append(round_steps[-1].after)

    results = (game.result for game in round_ends if game.result is not None)
    side = [seat for seat, its in enumerate(end.teams) if its == team]
    scored = [result.points for result in results if result.seat in side]
    deeds[Deed.ROUND_WON] = len(scored)
    deeds[Deed.POINTS] = sum(scored)
    deeds[Deed.BIG_ROUND] = sum(points >= BIG_ROUND_POINTS for points in scored)
    if end.winner == team:
        deeds[Deed.MATCH_WON] = 1
        deeds[Deed.PEOPLE_BEATEN] = int(against_people)
        deeds[Deed.SHUTOUT] = int(len(scored) == end.round > 1)
        deeds[Deed.COMEBACK] = int(
            any(_deficit(game, team) >= COMEBACK_POINTS for game in round_ends)
        )
    return Feats(+deeds, max(scored, default=0))


def _deficit(game: Game, team: int) -> int:
    return max(game.scores) - game.scores[team]


class Moment(NamedTuple):
    """A person's own move, and the turn move that followed it."""

    step: Step
    answer: Action | None

    @property
    def before(self) -> Game:
        return self.step.before

    def saw(self, kind: type) -> bool:
        return any(isinstance(event, kind) for event in self.step.events)

    def is_rival(self, seat: int) -> bool:
        return self.before.teams[seat] != self.before.teams[self.step.move.seat]

    @property
    def is_bluff(self) -> bool:
        four = self.step.after.four
        return self.saw(Played) and four is not None and four.is_bluff


def _stops_a_rival(card: Card, at: Moment) -> bool:
    # A Reverse stops someone only at a table of two, where either way leads to the same seat.
    victim = at.before.seat_after(at.step.move.seat)
    hits = at.saw(Skipped) or card.rank == PLUS_TWO or card is WILD_FOUR
    return hits and at.is_rival(victim) and len(at.before.hands[victim]) <= NEARLY_OUT


def _calls(at: Moment) -> bool:
    # An early call counts with the card that it announced, since it may lapse before that.
    if at.saw(Played):
        return at.before.called_early
    return any(isinstance(event, Called) and not event.early for event in at.step.events)


# What a card counts for when it is played.
CARD_DEEDS: dict[Deed, Callable[[Card, Moment], bool]] = {
    Deed.RED: lambda card, _: card.colour is Colour.RED,
    Deed.BLUE: lambda card, _: card.colour is Colour.BLUE,
    Deed.GREEN: lambda card, _: card.colour is Colour.GREEN,
    Deed.YELLOW: lambda card, _: card.colour is Colour.YELLOW,
    Deed.SKIP: lambda card, _: card.rank == SKIP,
    Deed.REVERSE: lambda card, _: card.rank == REVERSE,
    Deed.PLUS_TWO: lambda card, _: card.rank == PLUS_TWO,
    Deed.WILD: lambda card, _: card is WILD,
    Deed.HONEST_FOUR: lambda card, at: card is WILD_FOUR and not at.is_bluff,
    Deed.COLOUR_SWITCH: lambda card, at: card.colour not in (None, at.before.colour),
    Deed.TWIN: lambda card, at: card is at.before.top and not card.is_wild,
    Deed.LUCKY_DRAW: lambda card, at: card is at.before.drawn,
    Deed.DEBT_PASSED_ON: lambda card, at: card.rank == PLUS_TWO and at.before.debt > 0,
    Deed.LONG_CHAIN: lambda card, at: (
        card.rank == PLUS_TWO and at.before.debt + 2 >= LONG_CHAIN_DEBT
    ),
    Deed.RIVAL_STOPPED: _stops_a_rival,
}

MOVE_DEEDS: dict[Deed, Callable[[Moment], bool]] = {
    Deed.WENT_OUT: lambda at: at.saw(RoundWon),
    Deed.OUT_ON_SPECIAL: lambda at: at.saw(RoundWon) and not at.step.after.top.is_number,
    Deed.OUT_ON_FOUR: lambda at: at.saw(RoundWon) and at.step.after.top is WILD_FOUR,
    Deed.BLUFF_ACCEPTED: lambda at: at.answer is ACCEPT and at.is_bluff,
    Deed.BLUFF_EXPOSED: lambda at: at.answer is CHALLENGE and at.is_bluff,
    Deed.CHALLENGE_WON: lambda at: any(
        isinstance(event, Challenged) and event.was_bluff for event in at.step.events
    ),
    Deed.CALL: _calls,
    Deed.CATCH: lambda at: any(
        isinstance(event, Caught) and at.is_rival(event.seat) for event in at.step.events
    ),
}


def deeds_in_round(steps: Sequence[Step], seat: int) -> Tally:
    """What the person in this seat did with their own taps."""
    tally: Tally = Counter()
    # Cards drawn by someone who could have played count for nothing, so stalling does not pay.
    needless: Counter[Card] = Counter()
    for at in _own_moments(steps, seat):
        tally.update(deed for deed, is_done in MOVE_DEEDS.items() if is_done(at))
        action = at.step.move.action
        if action is DRAW and plays(at.before):
            needless.update(at.step.after.hands[seat][len(at.before.hands[seat]) :])
        elif isinstance(action, Play) and needless[action.card]:
            needless[action.card] -= 1
        elif isinstance(action, Play):
            tally.update(deed for deed, is_done in CARD_DEEDS.items() if is_done(action.card, at))
    if tally[Deed.CALL]:
        tally[Deed.ROUND_WITH_CALL] = 1
    return tally


def _own_moments(steps: Sequence[Step], seat: int) -> Iterator[Moment]:
    for place, step in enumerate(steps):
        if step.move.seat == seat and not step.move.auto:
            later = (steps[after].move.action for after in range(place + 1, len(steps)))
            yield Moment(step, next(filter(is_turn_move, later), None))
