"""Results and careers as rows, and back."""

from collections import Counter
from dataclasses import fields
from typing import Any, NamedTuple

from sqlalchemy import RowMapping

from core.progress.career import Career, Outcome, Result
from core.progress.gain import dump_gain, load_gain
from core.progress.skill import Skill

_DETAILS = [field.name for field in fields(Career) if field.name not in ("xp", "coins")]
_TALLIES = ("deeds", "today", "this_week")


class Line(NamedTuple):
    """A result, with whose it is and where it was played."""

    match_id: str
    person_id: int
    group_id: int | None
    result: Result


def line_row(line: Line) -> dict[str, Any]:
    result, skill = line.result, line.result.skill
    return {
        "match_id": line.match_id,
        "person_id": line.person_id,
        "group_id": line.group_id,
        "partner_id": result.partner_id,
        "at": result.at,
        "outcome": result.outcome.value,
        "gain": dump_gain(result.gain),
        "deeds": result.deeds,
        "best_round": result.best_round,
        "mu": skill.mu if skill else None,
        "sigma": skill.sigma if skill else None,
        "rating": skill.rating if skill else None,
    }


def line_from(row: RowMapping) -> Line:
    result = Result(
        at=row["at"],
        outcome=Outcome(row["outcome"]),
        gain=load_gain(row["gain"]),
        deeds=Counter(row["deeds"]),
        best_round=row["best_round"],
        partner_id=row["partner_id"],
        skill=None if row["mu"] is None else Skill(row["mu"], row["sigma"]),
    )
    return Line(row["match_id"], row["person_id"], row["group_id"], result)


def career_row(person_id: int, career: Career) -> dict[str, Any]:
    return {
        "person_id": person_id,
        "xp": career.xp,
        "coins": career.coins,
        "details": {name: getattr(career, name) for name in _DETAILS},
    }


def career_from(row: RowMapping | None) -> Career:
    """An empty career for no row, or for the nulls of an outer join."""
    if row is None or row["details"] is None:
        return Career()
    details = row["details"]
    typed = {name: Counter(details[name]) for name in _TALLIES} | {
        "achievements": tuple(details["achievements"]),
        "skill": details["skill"] and Skill(*details["skill"]),
    }
    return Career(xp=row["xp"], coins=row["coins"], **(details | typed))
