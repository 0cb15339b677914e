"""The few phrases that players can say to their table. None of them tells anything of cards."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from core.actions import is_turn_move
from tgbot.locales import Say
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.playing import MakeRemark
from tgbot.tables.declined import Declined
from tgbot.tables.people import People, Person
from tgbot.tables.runtime import Events
from tgbot.tables.throttle import Throttle
from tgbot.tables.view import Phrase, Remark, TableView

EMOJI = dict(zip(Phrase, "👏😂😮😭😈🤝", strict=True))
PAUSE_SECONDS = 2.0
# A remark stays until its reader has made so many moves. The first may be made without seeing it.
MOVES_SHOWN_FOR = 2


class Remarked(NamedTuple):
    table: TableView
    seat: int
    phrase: Phrase


@dataclass(eq=False)
class Talk:
    _people: People
    _events: Events

    def __post_init__(self) -> None:
        self._phrases = Throttle(1, per=PAUSE_SECONDS)

    async def say(self, person: int, table: TableHandle, phrase: Phrase) -> None:
        """At a match that has ended nothing is stored, but whoever still looks at it is told."""
        seat = table.state.match.holder(person).seat
        if not self._phrases.admits(person):
            raise Declined("phrase-too-soon")
        await table.tell(MakeRemark(person, phrase))
        self._events.publish(Remarked(table.state, seat, phrase))

    async def mute(self, person: Person, *, muted: bool) -> None:
        """At all their tables, in the chat and in the Mini App."""
        await self._people.update(person, is_muted=muted)


def phrase_text(say: Say, phrase: Phrase) -> str:
    return f"{EMOJI[phrase]} {say.plain(f'phrase-{phrase}')}"


def remarks_for(table: TableView, reader: Person) -> tuple[Remark, ...]:
    """What the other players have said lately, oldest first."""
    player = table.player(reader.id) if table.remarks else None
    if player is None or not player.holds_seat or reader.stored.is_muted:
        return ()

    def is_recent(remark: Remark) -> bool:
        since = table.match.moves[remark.moves :]
        own = (one for one in since if one.seat == player.seat and is_turn_move(one.action))
        return len(list(islice(own, MOVES_SHOWN_FOR))) < MOVES_SHOWN_FOR

    others = set(table.stage.seated) - {reader.id}
    return tuple(one for one in table.remarks if one.person in others and is_recent(one))
