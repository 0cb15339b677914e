"""`maumau replay FILE`: check a recorded match, and print it with every card face up."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from core import events, replay
from core.actions import TABLE, CallTime
from core.cards import in_order, points
from core.deal import dealt
from core.events import Why
from core.game import Game
from core.record import steps
from core.rules import ONE_ROUND, HouseRules
from core.shuffle import commitment
from tgbot.cli.replay_files import card_name, card_names, read, seat_labels, team_name

_MARGIN = " " * 7
_DREW_FOR = {
    Why.TURN: "",
    Why.PLUS_TWO: " for the +2",
    Why.PLUS_FOUR: " for the +4",
    Why.WRONG_CHALLENGE: " for a wrong challenge",
    Why.CAUGHT_BLUFFING: " for bluffing",
    Why.CAUGHT_UNCALLED: " for not calling",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file sent by /replay")
    parser.set_defaults(run=lambda arguments: run(arguments.file))


def run(path: Path) -> None:
    print("\n".join(_story(read(path))))


def _story(checked: replay.Replay) -> Iterator[str]:
    record, names = checked.record, seat_labels(checked.names)
    game = record.opening()
    yield f"Hash:  {commitment(record.seed)}"
    yield f"Seed:  {record.seed.hex()}"
    yield f"Rules: {_rules(record.rules)}"
    yield from _deal(dealt(game), game, names)
    for number, (_, move, happened, game) in enumerate(steps(record), 1):
        is_for_person = move.auto and move.seat != TABLE and checked.names[move.seat] is not None
        lines = [line for event in happened if (line := _line(event, game, names))]
        if lines:
            yield f"{number:>5}  {'; '.join(lines)}{' (auto)' if is_for_person else ''}"
        for event in happened:
            if isinstance(event, events.Dealt):
                yield from _deal(event, game, names)
            elif isinstance(event, events.RoundWon):
                yield from _round_end(event, game, names)
    if game.winner is None:
        yield "\nThe match is cut short here, before anyone has won."
    else:
        if isinstance(record.moves[-1].action, CallTime):
            yield "\nThe time limit stops the match."
        yield f"\nThe match goes to {team_name(game.winner, game.teams, names)}."
    yield "Verified: the seed fits the hash, every move is legal, and the scores add up."
    yield "The hash above must be the one that the table showed from the first deal."


def _deal(event: events.Dealt, game: Game, names: Sequence[str]) -> Iterator[str]:
    yield f"\nRound {event.round}"
    for name, hand in zip(names, game.hands, strict=False):
        yield f"{_MARGIN}{name} is dealt {card_names(in_order(hand))}"
    yield f"{_MARGIN}{names[event.starter]} starts on {card_name(event.top)}"


def _round_end(event: events.RoundWon, game: Game, names: Sequence[str]) -> Iterator[str]:
    if event.is_blocked:
        yield f"{_MARGIN}The round is blocked. In hand: {_by_team(event.held, game, names)}"
    if event.seat is None:
        yield f"{_MARGIN}Round {event.round} is a tie, and nobody scores"
    else:
        yield f"{_MARGIN}{names[event.seat]} wins round {event.round} and scores {event.points}"
    for seat, hand in event.counted:
        yield f"{_MARGIN}  {points(hand):>3} from {names[seat]}: {card_names(hand)}"
    yield f"{_MARGIN}Score: {_by_team(game.scores, game, names)}"


def _by_team(figures: Sequence[int], game: Game, names: Sequence[str]) -> str:
    sides = (team_name(team, game.teams, names) for team in range(len(figures)))
    return ", ".join(f"{side} {figure}" for side, figure in zip(sides, figures, strict=True))


def _line(event: events.Event, after: Game, names: Sequence[str]) -> str | None:
    match event:
        case events.Played(seat, card, colour):
            named = f" and names {colour.name.lower()}" if card.is_wild else ""
            return f"{names[seat]} plays {card_name(card)}{named}"
        case events.Drew(seat, count, why):
            taken = card_names(after.hands[seat][-count:]) if count else "nothing"
            return f"{names[seat]} draws {taken}{_DREW_FOR[why]}"
        case events.Passed(seat):
            return f"{names[seat]} passes"
        case events.Skipped(seat):
            return f"{names[seat]} is skipped"
        case events.Challenged(seat, _, was_bluff):
            return f"{names[seat]} challenges: the +4 was {'a bluff' if was_bluff else 'honest'}"
        case events.Swapped(seat, other):
            return f"{names[seat]} swaps hands with {names[other]}"
        case events.Rotated():
            return "all hands move on one seat"
        case events.Reshuffled():
            return "the discards are reshuffled"
    return _ultima_line(event, names)


def _ultima_line(event: events.Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Called(seat, early):
            return f"{names[seat]} calls Última{' early' if early else ''}"
        case events.Exposed(seat):
            return f"{names[seat]} is exposed"
        case events.Caught(seat, by):
            return f"{names[by]} catches {names[seat]}"
        case events.Escaped(seat):
            return f"nobody catches {names[seat]}"
    return None


def _rules(rules: HouseRules) -> str:
    switches = [name for name, on in asdict(rules).items() if on is True]
    target = "one round" if rules.target == ONE_ROUND else f"to {rules.target} points"
    return ", ".join([target, *(name.replace("_", " ") for name in switches)])
