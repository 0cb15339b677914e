"""The stand-in as a whole: a Bot API server, and the people and groups behind it."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from tgbot.playground.standin.flood import FloodLimits
from tgbot.playground.standin.groups import Group, Kind
from tgbot.playground.standin.hub import Hub
from tgbot.playground.standin.people import Person
from tgbot.playground.standin.server import Server
from tgbot.playground.standin.users import Status, User
from tgbot.playground.standin.waiting import Tap

T = TypeVar("T")
BOT_ID = 123456
TRANSCRIPT_CHATS = 12


class StandIn(Server):
    def __init__(
        self,
        *,
        limits: FloodLimits | None = None,
        round_trip: float = 0,
        history: int = 500,
        patience: float = 10,
    ) -> None:
        """A chat keeps its newest `history` messages. A wait fails after `patience` seconds."""
        self.bot = User(BOT_ID, "Mau-Mau", "maumau_bot", is_bot=True)
        token = f"{BOT_ID}:{secrets.token_urlsafe(26)}"
        hub = Hub(self.bot, token, history, patience)
        super().__init__(hub, token, limits or FloodLimits(), round_trip)
        self.apps = hub.apps
        self.files = hub.files
        self.profile = hub.profile
        self.webhook = hub.webhook
        self.on_change = hub.on_change

    def person(
        self,
        name: str,
        language: str | None = "en",
        *,
        username: str | None = None,
        started: bool = False,
    ) -> Person:
        """The bot cannot write to someone until they have `started` it, or written to it."""
        return Person(self._hub, name, language, username, started=started)

    def group(
        self,
        title: str,
        people: Sequence[Person],
        *,
        kind: Kind = "supergroup",
        admins: Iterable[Person] = (),
        privacy: bool = True,
        bot: Status = "member",
    ) -> Group:
        """A group that exists already, so the bot gets no update. Its first person created it."""
        members: dict[User, Status] = dict.fromkeys(people, "member")
        members |= dict.fromkeys(admins, "administrator")
        members |= {people[0]: "creator", self.bot: bot}
        return Group(self._hub, title, kind, members, privacy=privacy)

    def redeliver(self, tap: Tap | None = None) -> None:
        """Deliver a tap, or else the latest update, a second time under the same update_id."""
        update = tap.update if tap else self._hub.updates.last
        if update is None:
            raise LookupError("There has been no update yet")
        self._hub.updates.repeat(update)

    def drop_updates(self) -> None:
        """As Telegram does with those that it has held for too long."""
        self._hub.updates.pending.clear()

    async def until(self, condition: Callable[[], T | None], within: float | None = None) -> T:
        """The condition's first true value, checked at every call and every change of any chat.

        Under load, wait on one chat instead.
        """
        patience = within or self._hub.patience
        return await self._hub.waiters.until(condition, patience, self.transcript)

    def transcript(self) -> str:
        chats = [chat for chat in self._hub.chats.values() if chat.messages][:TRANSCRIPT_CHATS]
        refusals = f"Refusals: {dict(self.refusals)}"
        return "\n\n".join([*(chat.transcript() for chat in chats), refusals])
