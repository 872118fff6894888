"""What something costs at its usual size, and at ten times that."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from benchmarks.harness.figures import Bound, Figure, interleaved, ratio

SCALES: Final = (1, 10)
BOUND: Final = Bound("at most", 2)


def at_both_scales(
    rounds: int, what: str, label: Callable[[int], str], cost: Callable[[int], float]
) -> Iterator[Figure]:
    usual, tenfold = interleaved(rounds, {f"{what}, {label(scale)}": partial(cost, scale) for scale in SCALES})
    yield from (usual, tenfold, ratio("tenfold to usual", tenfold, usual, BOUND))
