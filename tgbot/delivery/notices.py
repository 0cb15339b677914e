"""Errands that are done once: send a message, rewrite one, delete one."""

from collections.abc import Callable, Hashable

from telegram.error import TelegramError

from tgbot.delivery.errand import Call, Errand
from tgbot.delivery.faults import Fault, diagnose
from tgbot.delivery.wire import Sent, Wire
from tgbot.place import Place
from tgbot.screens.screen import Screen


class Notice(Errand):
    """A new message. `then` is told what was sent, or None if it never was."""

    repeatable = False

    def __init__(
        self,
        wire: Wire,
        place: Place,
        screen: Screen,
        then: Callable[[Sent | None], None],
        key: Hashable = None,
    ) -> None:
        super().__init__(place, key)
        self.withdrawn = False
        self._wire = wire
        self._screen = screen
        self._then = then
        self._sent: Sent | None = None

    def call(self) -> Call | None:
        return None if self.withdrawn else self._send

    def finished(self) -> None:
        self._then(self._sent)

    async def _send(self) -> None:
        self._sent = await self._wire.send(self.place, self._screen)


class Rewrite(Errand):
    """An existing message's last word: that screen or, with none, its deletion."""

    def __init__(
        self,
        wire: Wire,
        place: Place,
        sent: Sent,
        screen: Screen | None,
        then: Callable[[Sent], None] | None = None,
    ) -> None:
        super().__init__(place, key=sent)
        self._wire = wire
        self._sent = sent
        self._screen = screen
        self._then = then

    def call(self) -> Call | None:
        # A message stays behind when its group becomes a supergroup.
        return self._rewrite if self.place.chat_id == self._sent.chat_id else None

    def finished(self) -> None:
        if self._then:
            self._then(self._sent)

    async def _rewrite(self) -> None:
        try:
            if self._screen is None:
                await self._wire.delete(self._sent)
            else:
                await self._wire.edit(self._sent, self._screen)
        except TelegramError as error:
            if diagnose(error) is not Fault.MESSAGE_GONE:
                raise
