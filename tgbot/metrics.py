"""What `/metrics` reports: counts and times, and nothing about any person or chat."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.leader = Gauge("maumau_leader", "1 when playing, 0 on standby", registry=registry)
        self.tables = Gauge("maumau_tables", "Open lobbies and matches", registry=registry)
        self.tap_latency = Histogram(
            "maumau_tap_latency_seconds",
            "From taking up a tap to having answered it",
            buckets=_SECONDS,
            registry=registry,
        )
        self.queue_age = Gauge(
            "maumau_queue_age_seconds",
            "How long the oldest stale screen has waited",
            registry=registry,
        )
        self.flood_waits = Counter(
            "maumau_telegram_429", "Calls that Telegram refused as too many", registry=registry
        )
