"""The loads of `answers` and `live_games` on PostgreSQL, with one node and with two."""

from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks import answers, live_games
from benchmarks.harness.decks import STARTER_PAIRINGS
from benchmarks.harness.figures import Figure, NotMeasured
from benchmarks.harness.load import drive
from benchmarks.harness.postgres import postgres
from benchmarks.harness.processes import rebound
from benchmarks.harness.sizes import Sizes
from benchmarks.harness.stocking import stock


def run(sizes: Sizes) -> Iterator[Figure]:
    for count, label in ((1, "one node"), (2, "two nodes")):
        try:
            yield from (figure._replace(what=f"{label}: {figure.what}") for figure in _measure(sizes, count))
        except NotMeasured as reason:
            yield Figure(label, [], live_games.P99_MILLISECONDS, str(reason))


def _measure(sizes: Sizes, count: int) -> Iterator[Figure]:
    with postgres() as (url, database):
        games = stock(url, live_games.games_under_way(sizes))
        with ExitStack() as stack:
            nodes = [stack.enter_context(rebound(url)) for _ in range(count)]
            yield from drive(live_games.play(sizes, games, nodes, sizes.live_seconds / 2))
        with ExitStack() as stack:
            nodes = [stack.enter_context(rebound(url)) for _ in range(count)]
            before = _written(url)
            *of_nodes, of_database = drive(answers.costs(sizes, STARTER_PAIRINGS, nodes, database))
            batches, wal, stored = (now - then for now, then in zip(_written(url), before, strict=True))
    yield Figure("at full speed, answers a CPU-second of the nodes", [1 / sum(of_nodes)])
    yield Figure("at full speed, answers a CPU-second of the database", [1 / of_database])
    yield Figure("bytes of WAL a batch", [wal / batches])
    yield Figure("bytes stored a batch, with the index", [stored / batches])


def _written(url: str) -> list[float]:
    """The batches so far, the bytes of WAL, and the bytes that the batches take."""
    import psycopg

    query = "SELECT count(*), pg_current_wal_insert_lsn() - '0/0', pg_total_relation_size('rebound.batches')"
    with psycopg.connect(url) as connection:
        [row] = connection.execute(f"{query} FROM rebound.batches").fetchall()
    return [float(each) for each in row]
