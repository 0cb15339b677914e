"""The one short message that tells the player on turn, since edits make no sound."""

import asyncio

from core.cards import WILD_FOUR
from tgbot.delivery.errand import Urgency
from tgbot.delivery.notices import Notice
from tgbot.delivery.wire import Sent
from tgbot.place import Place
from tgbot.screens.hand import nudge_screen
from tgbot.tables import scenes
from tgbot.tables.owner import DELETED, Owner

# Someone who tapped this recently is probably watching, and is given a moment first.
WATCHING_SECONDS = 60.0
PATIENCE_SECONDS = 8.0


class Nudge:
    def __init__(self, owner: Owner) -> None:
        self.sent: Sent | None = None
        self._owner = owner
        self._patience: asyncio.TimerHandle | None = None
        # The person and step that it is for.
        self._turn: tuple[int, int] | None = None
        self._notice: Notice | None = None

    def schedule(self, person: int, step: int) -> None:
        if self._turn == (person, step):
            return
        self._turn = person, step
        owner = self._owner
        idle = owner.house.now() - owner.people[person].last_active
        game = owner.table.match.game
        if (game.debt and game.top is WILD_FOUR) or idle >= WATCHING_SECONDS:
            self._post(person)
        else:
            self._patience = asyncio.get_running_loop().call_later(
                PATIENCE_SECONDS, self._post, person
            )

    def follow(self) -> None:
        """Tidy up once its turn is over."""
        table = self._owner.table
        if self._turn is None or self._turn == (table.person_on_turn, table.match.game.step):
            return
        if self._patience:
            self._patience.cancel()
        if self._notice:
            self._notice.withdrawn = True
        sent, self.sent, self._turn, self._notice = self.sent, None, None, None
        if sent:
            self._owner.discard(sent, DELETED)

    def _post(self, person: int) -> None:
        owner = self._owner

        def then(sent: Sent | None) -> None:
            if sent and notice.withdrawn:
                owner.discard(sent, DELETED)
            elif sent:
                self.sent = sent
                owner.save_soon()
            owner.done(notice)

        screen = nudge_screen(
            scenes.scene(owner.table, owner.people, owner.people[person].say, None)
        )
        notice = self._notice = Notice(owner.house.wire, Place(person), screen, then)
        owner.post(notice, Urgency.NUDGE)
