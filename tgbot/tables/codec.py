"""A table as versioned JSON. What a release has written must open in every later one."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, TypeAdapter

from core.kinds import Kind, kind_of
from core.lobby import Lobby
from core.match import Match, tentatively
from core.options import Options
from core.outcome import Outcome
from core.progress.gain import Gain
from core.snapshot import Json, dump_match, load_match
from storage.in_play import StoredState
from tgbot.tables.table import Table, outcome_of
from tgbot.tables.view import Clock, Ending, Fixture, Group, Notice, Remark, Timer

# Until 1.1, a private match was given up for a seat with people.
_OLD_ENDINGS = {"left-for-group": Ending.ENDED}


class _Stored(BaseModel):
    """A field that version 1.0 did not write has a default."""

    format: Literal[1]
    # The group and its topic. A solo table has its person's id there instead.
    place: tuple[int, int | None]
    options: Json
    lobby: Lobby | None = None
    match: Json | None = None
    deadlines: list[tuple[Clock, int, float]]
    gains: list[tuple[int, Gain]]

    # The rest are copied from and to the table's own fields.
    kind: Kind | None = None
    title: str = ""
    number: int = 1
    opener: int | None = None
    reminded_at: int | None = None
    extended: frozenset[Timer] = frozenset()
    is_group_lost: bool = False
    rematch_of: str | None = None
    fixture: Fixture | None = None
    own_options: Json = {}
    notice: Notice | None = None
    is_hurried: bool = False
    paired_sides: tuple[int, ...] = ()
    remarks: tuple[Remark, ...] = ()
    barred: frozenset[int] = frozenset()
    secret: str | None = None
    guests: frozenset[int] = frozenset()
    language: str
    theme: str
    saved_at: float
    end_votes: frozenset[int]
    kick_votes: frozenset[tuple[int, int]]
    presses: tuple[str, ...] = ()
    ending: Annotated[Ending | None, BeforeValidator(lambda it: _OLD_ENDINGS.get(it, it))]
    outcome: Outcome | None = None
    awaits_rewards: bool = False


_RESHAPED = {"format", "place", "options", "lobby", "match", "deadlines", "gains"}
_AS_THEY_ARE = [name for name in _Stored.model_fields if name not in _RESHAPED]
# Written without a `_Stored`, since building one would add 2% to the cost of a move.
_JSON = TypeAdapter(Json)


def dump(table: Table) -> str:
    reshaped = {
        "format": 1,
        "place": table.home,
        "options": table.options.dump(),
        **({"lobby": table.lobby} if table.is_lobby else {"match": dump_match(table.match)}),
        "deadlines": [(*timer, at) for timer, at in table.deadlines.items()],
        "gains": list(table.gains.items()),
    }
    copied = {name: getattr(table, name) for name in _AS_THEY_ARE}
    return _JSON.dump_json(reshaped | copied).decode()


def load(row: StoredState) -> Table:
    stored = _Stored.model_validate_json(row.state)
    fields = {name: getattr(stored, name) for name in _AS_THEY_ARE}
    kind = fields["kind"] = kind_of(stored.kind, stored.place[0])
    if stored.place[0] > 0:
        fields["opener"] = stored.place[0]
    elif stored.place[0] < 0:
        fields["group"] = Group(*stored.place)
    stage = stored.lobby or load_match(stored.match or {})
    if isinstance(stage, Match) and kind.traits.counts_from_first_move:
        stage = tentatively(stage)  # Earlier releases did not mark a solo player so.
    table = Table(
        id=row.id,
        version=int(row.version),
        options=Options.load(stored.options),
        stage=stage,
        deadlines={Timer(clock, moment): at for clock, moment, at in stored.deadlines},
        gains=dict(stored.gains),
        **fields,
    )
    if table.ending and not (table.is_lobby or table.outcome):
        return replace(table, outcome=outcome_of(table))  # Earlier releases stored none.
    return table
