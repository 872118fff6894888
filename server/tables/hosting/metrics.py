"""What `/metrics` says of the games."""

from typing import Final

from prometheus_client import Counter, Gauge, Histogram

TABLES: Final = Gauge("rebound_tables", "Games in memory.")
BATCHES: Final = Counter("rebound_batches", "Batches committed.")
FAILURES: Final = Counter("rebound_game_failures", "Times that a game was dropped after an error or a failed commit.")
COMMIT_SECONDS: Final = Histogram(
    "rebound_commit_seconds",
    "Time from handing batches to the log until they are durable.",
    buckets=(0.001, 0.005, 0.025, 0.1, 0.5, 2.5),
)
