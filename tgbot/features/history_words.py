"""What a page of history says of each match and tournament, in plain text."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from core.outcome import Outcome, Verdict
from storage.history import Mark, Page, PastTournament
from storage.matches import FinishedMatch
from tgbot.features.wording import credited_names, day_name, place_mark, together
from tgbot.locales import Say
from tgbot.tables.naming import computer_name, seat_names_in

SIDES_SHOWN = 4
PARTNERS = 2

# By the id of a match or a tournament, and then by person.
Names = Mapping[str, Mapping[int, str]]


class Told(NamedTuple):
    heading: str
    lines: list[str]
    # None for a tournament.
    match: FinishedMatch | None = None
    # The winning side's line, which goes above the others.
    winners: str = ""


def by_day(say: Say, page: Page, names: Names, reader: int | None) -> dict[str, list[Told]]:
    """`reader` is the person whose history it is; a group's has none."""

    def day(item: FinishedMatch | PastTournament) -> str:
        return day_name(
            say, (item if isinstance(item, FinishedMatch) else item.tournament).ended_at
        )

    def told(item: FinishedMatch | PastTournament) -> Told:
        if isinstance(item, FinishedMatch):
            return _match(say, item, names[item.id], reader)
        return _tournament(say, item, names[item.tournament.id], reader)

    return {name: list(map(told, items)) for name, items in groupby(page.items, day)}


def turns(say: Say, page: Page) -> list[tuple[str, bool, Mark]]:
    """The ways to the next pages: each one's label, whether it is to older items, and its mark."""
    ways = (("button-newer", False, page.newer), ("button-older", True, page.older))
    return [(say.plain(key), older, mark) for key, older, mark in ways if mark]


def _match(say: Say, match: FinishedMatch, names: Mapping[int, str], reader: int | None) -> Told:
    heading, outcome = say.plain("history-kind", kind=match.kind or ""), match.outcome
    if outcome is None:
        return Told(heading, [", ".join(names.values())], match)
    if reader and reader in match.people and (own := outcome.verdicts[match.people.index(reader)]):
        heading += f" · {say.plain('history-outcome', outcome=own.value)}"
    seats = seat_names_in(match, names, say)
    sides = _sides(say, outcome, seats) if outcome.has_result else [say.plain("history-no-result")]
    winners = "" if outcome.winner is None else sides.pop(0)
    return Told(heading, [*sides, *_set_aside(say, outcome, seats)], match, winners)


def _sides(say: Say, outcome: Outcome, seats: Sequence[str]) -> list[str]:
    names, scores = credited_names(outcome, seats), outcome.scores

    def side(team: int) -> str:
        members = [name for name, its in zip(names, outcome.teams, strict=True) if its == team]
        line = together(say, members)
        line = (
            f"{say.number(scores[team])} · {line}" if any(scores) or not outcome.forfeited else line
        )
        return f"{line} · 🏳 {say.plain('forfeit')}" if team in outcome.forfeited else line

    teams = sorted(set(outcome.teams), key=lambda team: (team != outcome.winner, -scores[team]))
    shown, more = list(map(side, teams[:SIDES_SHOWN])), len(teams) - SIDES_SHOWN
    return [*shown, say.plain("history-more", count=more)] if more > 0 else shown


def _set_aside(say: Say, outcome: Outcome, seats: Sequence[str]) -> Iterator[str]:
    """Those who have no part in the result. A pair that forfeited is named with its side."""
    for verdict in (Verdict.LEFT, Verdict.NOTHING):
        theirs = [
            name
            for name, its, team in zip(seats, outcome.verdicts, outcome.teams, strict=True)
            if its is verdict and team not in outcome.forfeited
        ]
        if theirs:
            yield say.plain(f"history-{verdict}", names=", ".join(theirs))


def _tournament(
    say: Say, past: PastTournament, names: Mapping[int, str], reader: int | None
) -> Told:
    def step(place: int, people: int, computers: Sequence[int]) -> str:
        if not (people or computers):
            return f"{place_mark(place)} {say.plain('history-computers')}"
        called = [names[one.person_id] for one in past.places if one.place == place]
        called += [say.plain("name-unknown")] * (people - len(called))
        called += map(computer_name, computers)
        called += [say.plain("history-computer")] * (PARTNERS - len(called))
        *first, last = called  # With latecomers there may be more than two.
        return f"{place_mark(place)} {together(say, [', '.join(first), last])}"

    held, own = past.tournament, (one for one in past.places if one.person_id == reader)
    podium = [step(place, *one) for place, one in enumerate(past.podium, 1)]
    lines = podium or [say.plain("history-nobody-won")]
    lines += (say.plain("history-place", place=one.place, wins=one.wins) for one in own)
    return Told(say.plain("history-tournament", pairs=held.pairs, rounds=held.rounds), lines)
