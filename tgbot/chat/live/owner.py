"""What a table's messages need of the display that owns them."""

from collections.abc import Callable
from typing import Final, Literal, Protocol

from tgbot.chat.address import Address
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Outgoing
from tgbot.chat.delivery.sender import Sender, Sent
from tgbot.chat.screens.app_links import AppLinks
from tgbot.chat.screens.screen import Screen
from tgbot.tables.commands import TableCommand
from tgbot.tables.people import Person
from tgbot.tables.view import TableView

# What becomes of a replaced message. A number leaves it as that round's record.
Fate = Literal["deleted", "moved"] | int
DELETED: Final = "deleted"
MOVED: Final = "moved"


class Owner(Protocol):
    sender: Sender
    app_links: AppLinks
    table: TableView
    people: dict[int, Person]
    # Tells every table in that chat of a new message.
    announce: Callable[[Address, int], None]

    def post(self, outgoing: Outgoing, *needs: Need) -> None: ...
    def spares(self, person: int) -> bool: ...
    def done(self, outgoing: Outgoing) -> None: ...
    def discard(self, sent: Sent, fate: Fate, shown: Screen | None = None) -> None: ...
    def hand_delivered(self, person: int, shown: TableView) -> None: ...
    def message_appeared(self, address: Address, message_id: int) -> None: ...
    def tell(self, command: TableCommand) -> None: ...
    def save_soon(self) -> None: ...
