"""Telling the owners of an outage, with no need of the database."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.screen import Screen
from tgbot.features.wording import duration
from tgbot.tables.people import People, Person

# Word that Telegram is failing gets through now or never. Later, its end says all.
PATIENCE_SECONDS = 2.0


class Service(StrEnum):
    DATABASE = "database"
    TELEGRAM = "telegram"


class Outage(NamedTuple):
    service: Service
    # How long it has lasted.
    seconds: float
    is_over: bool


@dataclass(eq=False)
class Alerts:
    _delivery: Delivery
    _owners: Collection[Person] = ()

    async def load(self, people: People, owners: Collection[int]) -> None:
        """Hold on to the owners, so that their languages are known in an outage."""
        self._owners = (await people.get_all(owners)).values()

    def follow(self, outage: Outage) -> None:
        delivery, service = self._delivery, outage.service
        key = f"alert-{service}-back" if outage.is_over else f"alert-{service}-failing"
        for owner in self._owners:
            screen = Screen(owner.say(key, time=duration(owner.say, outage.seconds)))
            if service is Service.TELEGRAM and not outage.is_over:
                attempt = partial(delivery.reaches, owner.id, screen, PATIENCE_SECONDS)
                delivery.runtime.background.add("Alerting an owner", attempt, mostly_waits=True)
            else:
                delivery.send(Address(owner.id), screen, key=service)
