"""Results and careers as rows, and back."""

from collections import Counter
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import RowMapping

from core.progress.career import Career, Outcome, Result
from core.progress.gain import dump_gain, load_gain
from core.progress.skill import Skill

_CAREER = TypeAdapter(Career)
# Every field has a default, so damaged details would pass for a newcomer's, and be written back.
_REQUIRED = {"achievements", "skill", "deeds", "today", "this_week"}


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
    details = _CAREER.dump_python(career, mode="json", exclude={"xp", "coins"})
    return {"person_id": person_id, "xp": career.xp, "coins": career.coins, "details": details}


def career_from(row: RowMapping | None) -> Career:
    """An empty career for no row, or for the nulls of an outer join."""
    if row is None or row["details"] is None:
        return Career()
    if missing := _REQUIRED.difference(row["details"]):
        raise ValueError(f"a career's details lack {', '.join(sorted(missing))}")
    return _CAREER.validate_python(row["details"] | {"xp": row["xp"], "coins": row["coins"]})
