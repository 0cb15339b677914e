"""What `/metrics` reports: counts and times, and nothing about any person or chat."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from core.actions import is_turn_move
from core.kinds import Kind
from tgbot.chat.admin.screens import Load
from tgbot.chat.delivery.outbox import Outbox
from tgbot.tables.audience import TableChanged
from tgbot.tables.registry import Registry
from tgbot.tables.view import Ending

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)


class LogCounter(logging.Handler):
    def __init__(self, lines: Counter) -> None:
        super().__init__(logging.WARNING)
        self._warnings, self._errors = lines.labels("warning"), lines.labels("error")

    def emit(self, record: logging.LogRecord) -> None:
        (self._errors if record.levelno >= logging.ERROR else self._warnings).inc()


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        gauge = partial(Gauge, registry=self.registry)
        counter = partial(Counter, registry=self.registry)
        seconds = partial(Histogram, buckets=_SECONDS, registry=self.registry)

        self.leader = gauge("maumau_leader", "1 when playing, 0 on standby")
        self.tables = gauge("maumau_tables", "Open lobbies and matches")
        self.tap_latency = seconds(
            "maumau_tap_latency_seconds", "From taking up a tap to having answered it"
        )
        self.queue_age = gauge(
            "maumau_queue_age_seconds", "How long the oldest stale screen has waited"
        )
        self.rate = gauge("maumau_calls_per_second", "The overall rate of sends and edits in force")
        self.flood_waits = counter("maumau_telegram_429", "Calls that Telegram refused as too many")
        self.people = gauge("maumau_people", "People who are stored")
        self.seated = gauge("maumau_people_seated", "People who hold a seat")
        self._matches = counter("maumau_matches", "Matches that have closed", ("kind", "outcome"))
        # Each series starts at zero, or Prometheus could not count its first match.
        for kind in Kind:
            for ending in Ending:
                self._matches.labels(kind, ending)
        self._missed_turns = counter(
            "maumau_missed_turns", "Turns on which a person's clock ran out"
        )
        self.app_sockets = gauge("maumau_app_sockets", "Signed-in pages")
        self.app_closed = counter(
            "maumau_app_sockets_closed", "Pages' sockets that closed", ("why",)
        )
        self.app_latency = seconds(
            "maumau_app_latency_seconds", "From reading a page's request to having committed it"
        )
        self.log_counter = LogCounter(
            counter("maumau_log_lines", "Warnings and errors", ("level",))
        )
        self._started = time.monotonic()

    @contextmanager
    def reporting(self, tables: Registry, outbox: Outbox) -> Iterator[None]:
        readings: dict[Gauge, Callable[[], float]] = {
            self.tables: lambda: len(tables.ids()),
            self.seated: lambda: sum(len(table.state.seated) for table in tables),
            self.people: lambda: tables.people.count,
            self.queue_age: outbox.queue.oldest_age,
            self.rate: lambda: outbox.finder.rate,
        }
        for gauge, reading in readings.items():
            gauge.set_function(reading)
        logging.getLogger("tgbot").addHandler(self.log_counter)
        try:
            yield
        finally:
            logging.getLogger("tgbot").removeHandler(self.log_counter)
            for gauge in readings:
                gauge.set_function(lambda: 0)

    def follow(self, change: TableChanged) -> None:
        before, after = change.before, change.after
        if after.ending and not before.ending and not after.is_lobby:
            self._matches.labels(after.kind, after.ending).inc()
        if _is_missed_turn(change):
            self._missed_turns.inc()

    def load(self) -> Load:
        def value(name: str, **labels: str) -> int:
            return round(self.registry.get_sample_value(f"maumau_{name}", labels) or 0)

        return Load(
            people=value("people"),
            seated=value("people_seated"),
            tables=value("tables"),
            calls_a_second=value("calls_per_second"),
            queue_seconds=value("queue_age_seconds"),
            uptime_seconds=time.monotonic() - self._started,
            errors=value("log_lines_total", level="error"),
            warnings=value("log_lines_total", level="warning"),
            flood_waits=value("telegram_429_total"),
        )


def _is_missed_turn(change: TableChanged) -> bool:
    """An automatic move for a person who is present means that their clock ran out."""
    if change.before.person_on_turn is None:
        return False
    made = change.after.match.moves[len(change.before.match.moves) :]
    return any(move.auto and is_turn_move(move.action) for move in made)
