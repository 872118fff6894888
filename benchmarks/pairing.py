"""The time to pair a round of a large Swiss event."""

import random
import time
from collections.abc import Iterator
from typing import Final

from benchmarks.harness.figures import Bound, Figure
from benchmarks.harness.sizes import Sizes
from server.tournaments import swiss
from server.tournaments.results import BYE, Match, MatchResult, leader
from server.tournaments.standings import records_of

TARGET: Final = Bound("under", 5)
_ROUNDS: Final = 10
_SCORES: Final = [(2, 0), (2, 1), (1, 2), (0, 2)] * 4 + [(1, 1)]


def run(sizes: Sizes) -> Iterator[Figure]:
    slowest = [max(_event(sizes.entrants, seed)) for seed in range(sizes.rounds)]
    yield Figure(f"seconds to pair {sizes.entrants:,} players, in the slowest of {_ROUNDS} rounds", slowest, TARGET)


def _event(entrants: int, seed: int) -> Iterator[float]:
    players, matches, chance = [f"Player {number}" for number in range(entrants)], list[Match](), random.Random(seed)
    for _ in range(_ROUNDS):
        began = time.perf_counter()
        tables = swiss.pair(records_of(players, matches), chance.randbytes(32))
        yield time.perf_counter() - began
        for table in tables:
            wins = chance.choice(_SCORES)
            matches.append(Match(table, MatchResult("played", wins, winner=leader(wins)) if len(table) > 1 else BYE))
