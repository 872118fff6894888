"""What was measured, and whether it is good enough."""

import operator
from collections.abc import Callable, Mapping, Sequence
from statistics import median
from typing import Final, Literal, NamedTuple

_TESTS: Final[dict[str, Callable[[float, float], bool]]] = {
    "at least": operator.ge,
    "at most": operator.le,
    "under": operator.lt,
}


class NotMeasured(Exception):
    """Something that the measurement needs is not on this machine."""


class Bound(NamedTuple):
    kind: Literal["at least", "at most", "under"]
    limit: float


class Figure(NamedTuple):
    """The median of its `runs`. If there are none, `why_not` says why."""

    what: str
    runs: Sequence[float]
    bound: Bound | None = None
    why_not: str = ""

    @property
    def holds(self) -> bool:
        return bool(self.runs) and (self.bound is None or _TESTS[self.bound.kind](median(self.runs), self.bound.limit))

    def __str__(self) -> str:
        if not self.runs:
            return f"{self.what:<66} not measured: {self.why_not}"
        line = f"{self.what:<66} {_number(median(self.runs)):>9}"
        if len(self.runs) > 1:
            line += f"  ({_number(min(self.runs))} to {_number(max(self.runs))})"
        if self.bound is not None:
            line += f"  {self.bound.kind} {self.bound.limit:g}: {'holds' if self.holds else 'MISSED'}"
        return line


def interleaved(rounds: int, contenders: Mapping[str, Callable[[], float]]) -> list[Figure]:
    """They take turns, so that a change in the machine's speed falls on all of them alike."""
    runs: dict[str, list[float]] = {what: [] for what in contenders}
    why_not: dict[str, str] = {}
    for _ in range(rounds):
        for what, measure in contenders.items():
            if what not in why_not:
                try:
                    runs[what].append(measure())
                except NotMeasured as reason:
                    why_not[what] = str(reason)
    return [Figure(what, each, why_not=why_not.get(what, "")) for what, each in runs.items()]


def ratio(what: str, above: Figure, below: Figure, bound: Bound) -> Figure:
    if not (above.runs and below.runs):
        return Figure(what, [], bound, above.why_not or below.why_not)
    return Figure(what, [median(above.runs) / median(below.runs)], bound)


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
