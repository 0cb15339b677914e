"""`maumau review FILE`: a recorded match's luck and play, and each player's costliest moves."""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from core.actions import Action, Play, notation
from core.review.bars import bars
from core.review.review import Review, review
from core.review.verdicts import Moment, Verdict, in_points
from tgbot.cli.replay_files import card_name, card_names, read, seat_labels, team_name

_WIDTH = 60


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file sent by /replay")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    record, names = read(args.file)
    reviewed = review(record)
    print(_as_json(reviewed) if args.json else "\n".join(_as_text(reviewed, seat_labels(names))))


def _as_json(reviewed: Review) -> str:
    def told(moment: Moment) -> dict[str, object]:
        choice = moment.choice
        return {
            "seat": choice.view.seat,
            "move": choice.number,
            "round": choice.view.round,
            "played": notation(choice.made),
            "reason": _why(moment),
        }

    verdicts = reviewed.verdicts or ()
    mistakes = (moment for verdict in verdicts for moment in verdict.mistakes)
    # Partners sit opposite, so the first two seats stand for their teams.
    sides = verdicts[:2]
    return json.dumps(
        {
            "judged": bool(verdicts),
            "winner": reviewed.end.winner,
            "scores": reviewed.end.scores,
            "chances": [(n, round(chance, 3)) for side in sides[:1] for n, chance in side.chances],
            "luck": [round(side.luck, 3) for side in sides],
            "play": [round(side.play, 3) for side in sides],
            "mistakes": [
                told(one) | {"better": notation(one.choice.best), "cost": round(one.choice.cost, 3)}
                for one in sorted(mistakes, key=lambda one: one.choice.number)
            ],
            "best": [told(verdict.best) for verdict in verdicts if verdict.best],
        }
    )


def _as_text(reviewed: Review, names: Sequence[str]) -> Iterator[str]:
    end = reviewed.end
    teams = [team_name(team, end.teams, names) for team in range(len(end.scores))]
    for _, result, scores in reviewed.rounds:
        winner = "nobody" if result.seat is None else names[result.seat]
        yield f"Round {result.round} goes to {winner}: {' - '.join(map(str, scores))}"
    yield "It is cut short." if end.winner is None else f"The match goes to {teams[end.winner]}."
    if reviewed.verdicts is None:
        yield "\nNo verdict: only pairs are judged, to 100 or for one round, with no house rules."
        yield "`maumau replay` prints every move."
        return
    yield f"\nThe chance that {teams[0]} win, with all hands open:\n{_curve(reviewed.verdicts[0])}"
    yield "\nFrom a chance of 50 in 100 at the start:"
    for team, side in zip(teams, reviewed.verdicts, strict=False):
        yield f"{team}: {in_points(side.luck):+} from the cards, {in_points(side.play):+} from play"
    for name, verdict in zip(names, reviewed.verdicts, strict=True):
        if verdict.grade.choices:
            yield from _on_a_player(name, verdict)


def _curve(verdict: Verdict) -> str:
    chances = verdict.chances
    return bars(chances[round(n * (len(chances) - 1) / (_WIDTH - 1))][1] for n in range(_WIDTH))


def _on_a_player(name: str, verdict: Verdict) -> Iterator[str]:
    yield f"\n{name}: {verdict.grade.good} of {verdict.grade.choices} choices were good"
    if verdict.times_caught:
        yield f"  Times caught with no call of Última: {verdict.times_caught}"
    for moment in verdict.mistakes:
        choice, seen = moment.choice, moment.choice.view
        top = _move(Play(seen.top, seen.colour if seen.top.is_wild else None))
        yield f"  Move {choice.number}, on {top}, holding {card_names(seen.hand)}"
        yield f"    Chose:  {_move(choice.made)}, at a cost of {in_points(choice.cost)} in 100"
        yield f"    Better: {_move(choice.best)}. {_why(moment)}"
    if not verdict.mistakes:
        yield "  No clear mistake."
    if best := verdict.best:
        yield f"  Best was move {best.choice.number}: {_move(best.choice.made)}. {_why(best)}"


def _move(action: Action) -> str:
    if not isinstance(action, Play):
        return notation(action)
    named = "" if action.colour is None else f" ({action.colour.name.lower()})"
    return card_name(action.card) + named


def _why(moment: Moment) -> str:
    from tgbot.locales import Say

    return Say("en").plain(f"hint-{moment.because.value}")
