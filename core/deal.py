"""The start of a match, and of each round."""

from core.cards import DECK
from core.events import Dealt
from core.game import Game
from core.rules import DEFAULT_RULES, HAND_SIZE, PAIRS, HouseRules, Teams, check_teams
from core.shuffle import first_starter, shuffled


def new_game(seed: bytes, teams: Teams = PAIRS, rules: HouseRules = DEFAULT_RULES) -> Game:
    check_teams(teams)
    scores = (0,) * len(set(teams))
    return _deal(seed, teams, rules, scores, first_starter(seed, len(teams)), previous=None)


def next_round(game: Game, newcomers: int) -> Game:
    teams = (*game.teams, *range(len(game.scores), len(game.scores) + newcomers))
    scores = game.scores + (0,) * newcomers
    return _deal(game.seed, teams, game.rules, scores, (game.starter + 1) % len(teams), game)


def dealt(game: Game) -> Dealt:
    """The event of a round that has just been dealt."""
    return Dealt(game.round, game.starter, game.top)


def _deal(
    seed: bytes,
    teams: Teams,
    rules: HouseRules,
    scores: tuple[int, ...],
    starter: int,
    previous: Game | None,
) -> Game:
    shuffles = previous.shuffles if previous else 0
    deck = shuffled(DECK, seed, shuffles)
    in_hands = len(teams) * HAND_SIZE
    rest = deck[in_hands:]
    # Even ten hands leave 38 cards, and only 32 are not numbers.
    opener = next(place for place, card in enumerate(rest) if card.is_number)
    top = rest[opener]
    assert top.colour is not None
    return Game(
        rules=rules,
        teams=teams,
        seed=seed,
        shuffles=shuffles + 1,
        scores=scores,
        round=previous.round + 1 if previous else 1,
        starter=starter,
        step=previous.step + 1 if previous else 0,
        hands=tuple(deck[first : first + HAND_SIZE] for first in range(0, in_hands, HAND_SIZE)),
        pile=rest[opener + 1 :] + rest[:opener],
        discards=(),
        top=top,
        colour=top.colour,
        turn=starter,
    )
