"""What all tables share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from telegram.ext import JobQueue

from storage.database import Database
from tgbot.delivery.outbox import Outbox
from tgbot.delivery.wire import Wire
from tgbot.people import People
from tgbot.settings import Settings
from tgbot.tables.backlog import Backlog


@dataclass(frozen=True, slots=True)
class House:
    settings: Settings
    # Unix time.
    now: Callable[[], float]
    database: Database
    people: People
    job_queue: JobQueue[Any]
    outbox: Outbox
    wire: Wire
    bot_name: str
    backlog: Backlog = field(default_factory=Backlog)
    # For computers' choices. Shuffles come from each match's own seed.
    rng: Random = field(default_factory=Random)
