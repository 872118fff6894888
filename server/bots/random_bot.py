from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import ClassVar, Final

from events import Decision, GameState, Option, with_amounts
from server.bots.base import Bot

# A free ability would otherwise be used faster than the stack empties, for ever.
_MOST_USES: Final = 100
# A greater amount is cut into shares, and not dealt out a point at a time.
_MOST_POINTS: Final = 1000


class RandomBot(Bot):
    """Picks among the options at random, and leaves mana to the server."""

    reads_view: ClassVar[bool] = False
    guesses: ClassVar[bool] = True

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        # Of the module's methods, only this one is promised to give the same numbers in every Python.
        self._chance = Random(seed).random
        self._uses: Counter[str] = Counter()

    def choose(self, view: GameState, decision: Decision) -> Sequence[str] | None:
        if decision.kind in ("attackers", "blockers"):
            return self._one_role_each(decision.options)
        if decision.kind in ("payment", "mana_to_spend", "last_life", "consent"):
            return super().choose(view, decision)
        left = [option.id for option in decision.options if option.id != "mana" and option.action != "announce"]
        if decision.kind == "priority":
            return [self._play([each for each in left if self._uses[each] < _MOST_USES])]
        count = decision.min + self._below(decision.max - decision.min + 1)
        if decision.repeat and count > _MOST_POINTS:
            cuts = [0, *sorted(self._below(count + 1) for _ in left[1:]), count]
            return with_amounts({each: end - start for each, (start, end) in zip(left, pairwise(cuts), strict=True)})
        if decision.repeat:
            return [left[self._below(len(left))] for _ in range(count)]
        return [left.pop(self._below(len(left))) for _ in range(count)]

    def _play(self, ids: Sequence[str]) -> str:
        picked = ids[self._below(len(ids))]
        if picked.startswith("activate"):
            self._uses[picked] += 1
        return picked

    def _one_role_each(self, options: Sequence[Option]) -> list[str]:
        roles: dict[int, list[str | None]] = {}
        for option in options:
            roles.setdefault(option.objects[0], [None]).append(option.id)
        return [role for each in roles.values() if (role := each[self._below(len(each))]) is not None]

    def _below(self, bound: int) -> int:
        return int(self._chance() * bound)
