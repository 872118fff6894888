"""Answers to the decisions that today's rules put and the record's did not. Any that gives the record will do."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement, islice, permutations
from typing import Final, TypeVar

from events.choices import with_amounts
from events.values import Decision
from server.rules.core.asking import MOST_LISTED

T = TypeVar("T")

_MOST_TRIES: Final = 200
_MOST_GUESSES_A_TRY: Final = 100


class Guesses:
    """A search in depth. Each try runs the segment from its start, and differs from the last in its latest guess."""

    def __init__(self) -> None:
        self._path: list[int] = []
        self._has_more: list[bool] = []
        self._tries = 1
        self.gave_up = False

    def pick(self, candidates: Iterable[T]) -> T:
        depth = len(self._has_more)
        if depth == _MOST_GUESSES_A_TRY:
            self.gave_up = True
            raise LookupError("the decisions do not end")
        if depth == len(self._path):
            self._path.append(0)
        picked, *more = islice(candidates, self._path[depth], self._path[depth] + 2)
        self._has_more.append(bool(more))
        return picked

    def try_again(self) -> bool:
        """Tells whether anything is left to try."""
        while self._has_more and not self._has_more[-1]:
            self._has_more.pop()
        if not self._has_more:
            return False
        self._tries += 1
        self._path[len(self._has_more) - 1 :] = [self._path[len(self._has_more) - 1] + 1]
        self._has_more.clear()
        self.gave_up |= self._tries > _MOST_TRIES
        return not self.gave_up


def possible_answers(decision: Decision, named_next: Sequence[int | None]) -> Iterator[tuple[str, ...] | None]:
    """Every answer, likely ones first: those with the objects that the record goes on to name. None is to cancel."""
    places = {each: place for place, each in reversed(list(enumerate(named_next)))}
    named = [option for option in decision.options if option.objects and set(option.objects) <= places.keys()]
    likely = tuple(
        option.id for option in sorted(named, key=lambda option: max(map(places.__getitem__, option.objects)))
    )
    ids = list(dict.fromkeys((*likely, *(option.id for option in decision.options))))
    yield decision.default
    if decision.min <= len(likely[: decision.max]):
        yield from (likely[: decision.max], likely[: decision.max][::-1])
    if decision.cancellable:
        yield None
    if decision.repeat and decision.max > MOST_LISTED:
        # Even one of these would be too long to write out, so only the shares that all go one way are tried.
        yield from (tuple(with_amounts({each: decision.max})) for each in ids)
        return
    sizes = range(decision.min, (decision.max if decision.repeat else min(decision.max, len(ids))) + 1)
    for size in sizes:
        yield from (combinations_with_replacement if decision.repeat else combinations)(ids, size)
    for size in sizes:
        yield from permutations(ids, size) if size > 1 and not decision.repeat else ()
