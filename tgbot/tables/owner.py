"""What a table's messages need of the display that owns them."""

from typing import Final, Literal, Protocol

from tgbot.delivery.errand import Errand, Urgency
from tgbot.delivery.wire import Sent
from tgbot.people import Person
from tgbot.screens.screen import Screen
from tgbot.tables.house import House
from tgbot.tables.table import Table

# What becomes of a replaced message. A number leaves it as that round's record.
Fate = Literal["deleted", "moved"] | int
DELETED: Final = "deleted"
MOVED: Final = "moved"


class Owner(Protocol):
    house: House
    table: Table
    people: dict[int, Person]

    def post(self, errand: Errand, urgency: Urgency) -> None: ...
    def done(self, errand: Errand) -> None: ...
    def discard(self, sent: Sent, fate: Fate, shown: Screen | None = None) -> None: ...
    def hand_delivered(self, person: int, step: int) -> None: ...
    def save_soon(self) -> None: ...
