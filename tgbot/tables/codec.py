"""A table as versioned JSON. What a release has written must open in every later one."""

import json

from core.lobby import Lobby
from core.progress.gain import dump_gain, load_gain
from core.snapshot import dump_lobby, dump_match, load_lobby, load_match
from storage.tables import StoredTable
from tgbot.options import Options
from tgbot.place import Place
from tgbot.tables.table import Clock, Ending, Table, Timer

FORMAT = 1


def dump(table: Table) -> str:
    stage = table.stage
    return json.dumps(
        {
            "format": FORMAT,
            "place": table.place,
            "options": table.options.dump(),
            "language": table.language,
            "theme": table.theme,
            **(
                {"lobby": dump_lobby(stage)}
                if isinstance(stage, Lobby)
                else {"match": dump_match(stage)}
            ),
            "saved_at": table.saved_at,
            "deadlines": [[*timer, at] for timer, at in table.deadlines.items()],
            "end_votes": sorted(table.end_votes),
            "kick_votes": sorted(table.kick_votes),
            "presses": table.presses,
            "ending": table.ending,
            "gains": [[person, dump_gain(gain)] for person, gain in table.gains.items()],
        },
        separators=(",", ":"),
    )


def load(stored: StoredTable) -> Table:
    data = json.loads(stored.state)
    if data["format"] != FORMAT:
        raise ValueError(f"format {data['format']} is from a newer release")
    chat_id, thread_id = data["place"]
    return Table(
        id=stored.id,
        version=int(stored.version),
        place=Place(int(chat_id), thread_id),
        options=Options.load(data["options"]),
        language=data["language"],
        theme=data["theme"],
        stage=load_lobby(data["lobby"]) if "lobby" in data else load_match(data["match"]),
        saved_at=float(data["saved_at"]),
        deadlines={Timer(Clock(clock), moment): at for clock, moment, at in data["deadlines"]},
        end_votes=frozenset(data["end_votes"]),
        kick_votes=frozenset((voter, target) for voter, target in data["kick_votes"]),
        presses=tuple(data.get("presses", ())),
        ending=data["ending"] and Ending(data["ending"]),
        gains={person: load_gain(gain) for person, gain in data["gains"]},
    )
