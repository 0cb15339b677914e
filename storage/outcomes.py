"""A match's outcome as it is stored, and as it follows from what earlier releases stored."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.actions import TABLE
from core.outcome import Outcome, Verdict
from core.record import Record, surviving_steps
from core.rules import Teams
from core.snapshot import Json
from storage.schema import results

_OUTCOME = TypeAdapter(Outcome)


class FinalScore(NamedTuple):
    """What version 1.1 stored of a match's end."""

    teams: Teams
    scores: tuple[int, ...]
    winner: int
    # The seats in which a person made a move.
    played_by_people: tuple[int, ...]


_FINAL_SCORE = TypeAdapter(FinalScore)


def dump_outcome(outcome: Outcome) -> Json:
    data: Json = _OUTCOME.dump_python(outcome, mode="json")
    return data


def load_outcome(data: Json) -> Outcome:
    return _OUTCOME.validate_python(data)


def final_score(stored: list[Any] | None, record: Record) -> FinalScore | None:
    return _FINAL_SCORE.validate_python(stored) if stored else replayed_score(record)


def replayed_score(record: Record) -> FinalScore | None:
    """Version 1.0 stored none. None if a later fix to a rule has made one of its moves illegal."""
    steps = surviving_steps(record)
    if not steps or (end := steps[-1].after).winner is None:
        return None
    tapped = {move.seat for move in record.moves if not move.auto} - {TABLE}
    return FinalScore(end.teams, end.scores, end.winner, tuple(sorted(tapped)))


def as_paid(final: FinalScore, seats: Mapping[int, int], paid: Mapping[int, Verdict]) -> Outcome:
    """An earlier release's match is what the ledger made of it. Both mappings are by person."""
    known = {seat: paid.get(person, Verdict.NOTHING) for person, seat in seats.items()}
    winners = (final.teams[seat] for seat, verdict in known.items() if verdict is Verdict.WON)
    forfeited = {final.teams[seat] for seat, one in known.items() if one is Verdict.FORFEITED}
    winner = next(winners, None if final.winner in forfeited else final.winner)
    forfeited |= {final.winner} - {winner}
    forgotten = {
        seat: Verdict.WON if final.teams[seat] == winner else Verdict.LOST
        for seat in final.played_by_people
    }
    verdicts = forgotten | known
    return Outcome(
        final.teams,
        final.scores if winner == final.winner else (0,) * len(final.scores),
        winner,
        verdicts=tuple(map(verdicts.get, range(len(final.teams)))),
        held=tuple(sorted(seat for seat, one in verdicts.items() if one is not Verdict.LEFT)),
        forfeited=tuple(sorted(forfeited)),
        came=final.played_by_people,
    )


async def paid_in(
    connection: AsyncConnection, match_ids: Collection[str]
) -> dict[str, dict[int, Verdict]]:
    """For each match, what the ledger says that it was for each person."""
    paid: dict[str, dict[int, Verdict]] = {match_id: {} for match_id in match_ids}
    lines = select(*results.c["match_id", "person_id", "outcome"])
    for line in await connection.execute(lines.where(results.c.match_id.in_(match_ids))):
        paid[line.match_id][line.person_id] = Verdict(line.outcome)
    return paid
