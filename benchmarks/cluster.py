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
            *of_nodes, of_database = drive(answers.costs(sizes, STARTER_PAIRINGS, nodes, database))
    yield Figure("at full speed, answers a CPU-second of the nodes", [1 / sum(of_nodes)])
    yield Figure("at full speed, answers a CPU-second of the database", [1 / of_database])
