"""A review's sentences, which the chat and the app both say. They hold no name, and no markup."""

from collections.abc import Callable, Iterator, Sequence

from core.actions import Action
from core.review.bars import bars
from core.review.verdicts import Grade, Moment, Verdict, in_points, overall
from tgbot.features.reviews import Reviewed
from tgbot.features.wording import signed
from tgbot.locales import Say


def summary(say: Say, reviewed: Reviewed) -> tuple[list[str], list[str]]:
    """What is said of the match, and of the reader's own play."""
    verdict = reviewed.verdict
    if verdict is None:
        return [say.plain("review-no-verdict")], []
    result = "won" if verdict.has_won else "lost"
    is_their_result = verdict.has_won is not None and reviewed.outcome == result
    lines = [say.plain(f"review-{result}-{verdict.story}" if is_their_result else "review-aside")]
    play = in_points(verdict.play)
    # Rounded so that the two still add up.
    luck = in_points(verdict.luck + verdict.play) - play
    # A chance can be thrown away and won back many times, but such sums would only puzzle.
    if max(abs(luck), abs(play)) <= in_points(1):
        lines.append(say.plain("review-shares", luck=signed(say, luck), play=signed(say, play)))
    return lines, _on_the_player(say, verdict)


def _on_the_player(say: Say, verdict: Verdict) -> list[str]:
    good, choices = verdict.grade
    if not choices:
        return [say.plain("review-no-choices")]
    lines = [say.plain("review-grade", good=good, choices=choices)]
    if not verdict.mistakes:
        lines.append(say.plain("review-no-mistake"))
    if verdict.times_caught:
        lines.append(say.plain("review-caught", count=verdict.times_caught))
    return lines


def heading(say: Say, verdict: Verdict, moment: Moment) -> str:
    if moment not in verdict.mistakes:
        return say.plain("button-review-best")
    number = verdict.mistakes.index(moment) + 1
    return say.plain("review-mistake", number=number, count=len(verdict.mistakes))


def on_a_moment(
    say: Say, moment: Moment, tried: Action | None, name: Callable[[Action], str]
) -> list[str]:
    """What is said of a second try, if there was one, and then of the better move."""
    choice, reason = moment.choice, say.plain(f"hint-{moment.because.value}")
    if not choice.is_mistake:
        return [say.plain("review-found", move=name(choice.made), reason=reason)]
    lines = [
        say.plain("review-better", move=name(choice.best), reason=reason),
        say.plain("review-cost", move=name(choice.made), points=in_points(choice.cost)),
    ]
    if tried is None:
        return lines
    return [say.plain(f"review-tried-{moment.mark(tried)}", move=name(tried)), *lines]


def round_scores(say: Say, reviewed: Reviewed) -> Iterator[tuple[int, str]]:
    """Where each round of a match in pairs ends, and the score with the reader's side first."""
    team = reviewed.review.end.teams[reviewed.seat]
    for number, _, scores in reviewed.review.rounds:
        yield number, f"{say.number(scores[team])}–{say.number(scores[1 - team])}"


def on_form(say: Say, grades: Sequence[Grade]) -> str:
    """The later half of the matches beside the earlier, since one match says little."""
    if len(grades) < 2:
        return say.plain("stats-form-first", now=grades[0].percent) if grades else ""
    half = len(grades) // 2
    return say.plain(
        "stats-form",
        bars=bars(2 * grade.good / grade.choices - 1 for grade in grades),  # From half up.
        count=len(grades),
        before=overall(grades[:half]).percent,
        now=overall(grades[half:]).percent,
    )
