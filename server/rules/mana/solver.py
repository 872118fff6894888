"""118.3, 601.2g: paying a mana cost from sources that are used once, for nothing. It never looks at a game."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from server.rules.core.mana_symbols import ManaCost


class Output(NamedTuple):
    """Mana that a source can make. `harm` is what making it costs its player, and `use` what else it is good for."""

    harm: int
    use: int
    mana: str


# For each source, the outputs of which it can make one.
Sources = tuple[tuple[Output, ...], ...]
# Generic mana, and the other symbols.
Bill = tuple[int, tuple[str, ...]]


class Plan(NamedTuple):
    """Which output of which sources to make, and then what to spend."""

    uses: tuple[tuple[int, int], ...]
    spent: str


@lru_cache(maxsize=16384)
def plan_payment(
    cost: ManaCost, extra: int, with_life: int, pool: str, sources: Sources, helpers: tuple[str, ...] = ()
) -> Plan | None:
    """Pays `cost` plus `extra` generic mana, with `with_life` of its Phyrexian symbols paid in life.

    Each of `helpers` must stand in for one mana that is generic or of one of its colors.
    """
    capacity = len(pool) + most_mana(sources)
    for generic, pips in bills(cost, extra, with_life, helpers):
        if generic + len(pips) <= capacity and (plan := _Search(generic, pips, sources).pay(0, pool, (), "")):
            return plan
    return None


def most_mana(sources: Sources) -> int:
    return sum(len(_most(outputs).mana) for outputs in sources)


def printed(pip: str) -> str:
    """Without the mana that an effect lets stand in for it."""
    return pip.partition("|")[0]


def _after_help(bill: Bill, helpers: tuple[str, ...]) -> list[Bill]:
    found = [bill]
    for colors in helpers:
        left: list[Bill] = []
        for generic, pips in found:
            fitting = (place for place, pip in enumerate(pips) if any(color in printed(pip) for color in colors))
            left += [(generic, pips[:place] + pips[place + 1 :]) for place in fitting]
            left += [(generic - 1, pips)] if generic else []
        found = list(dict.fromkeys(left))
    return found


def bills(cost: ManaCost, extra: int, with_life: int, helpers: tuple[str, ...] = ()) -> Iterator[Bill]:
    """601.2b: each cost without hybrid or Phyrexian choices that this one can be announced as, cheapest first."""
    for phyrexian in dict.fromkeys(combinations(cost.or_life, len(cost.or_life) - with_life)):
        for as_two in range(len(cost.or_two) + 1):
            for colored in dict.fromkeys(combinations(cost.or_two, len(cost.or_two) - as_two)):
                pips = tuple(sorted(cost.pips + phyrexian + colored, key=len))
                yield from _after_help(
                    (max(0, cost.floor - len(pips), cost.generic + 2 * as_two + extra), pips), helpers
                )


class _Search:
    """Backtracks over the colored symbols. Sources that make the same mana are tried once."""

    def __init__(self, generic: int, pips: tuple[str, ...], sources: Sources) -> None:
        self._generic, self._pips, self._sources = generic, pips, sources
        self._dead_ends: set[tuple[int, str, frozenset[int]]] = set()

    def pay(self, paid: int, pool: str, uses: tuple[tuple[int, int], ...], spent: str) -> Plan | None:
        used = frozenset(source for source, _ in uses)
        if paid == len(self._pips):
            return self._pay_generic(pool, uses, used, spent)
        position = (paid, "".join(sorted(pool)), used)
        if position in self._dead_ends:
            return None
        for new_uses, available in self._ways_to_have_mana(pool, uses, used):
            for mana in self._pips[paid]:
                if mana in available and (new_uses is uses or mana in available[len(pool) :]):
                    plan = self.pay(paid + 1, available.replace(mana, "", 1), new_uses, spent + mana)
                    if plan is not None:
                        return plan
        self._dead_ends.add(position)
        return None

    def _ways_to_have_mana(
        self, pool: str, uses: tuple[tuple[int, int], ...], used: frozenset[int]
    ) -> Iterator[tuple[tuple[tuple[int, int], ...], str]]:
        yield uses, pool
        kinds = {outputs: source for source, outputs in reversed(self._unused(used))}
        ways = [(output, source, way) for outputs, source in kinds.items() for way, output in enumerate(outputs)]
        for output, source, way in sorted(ways):
            yield (*uses, (source, way)), pool + output.mana

    def _unused(self, used: frozenset[int]) -> list[tuple[int, tuple[Output, ...]]]:
        return [(source, outputs) for source, outputs in enumerate(self._sources) if source not in used]

    def _pay_generic(
        self, pool: str, uses: tuple[tuple[int, int], ...], used: frozenset[int], spent: str
    ) -> Plan | None:
        kinds: dict[tuple[Output, ...], list[int]] = {}
        for source, outputs in self._unused(used):
            kinds.setdefault(outputs, []).append(source)

        def reluctance(outputs: tuple[Output, ...]) -> tuple[int, ...]:
            """The most plentiful kind goes first, then the spell's own color, so that one of each is left longest."""
            harm, use, mana = _most(outputs)
            wasted = len(pool) + len(mana) > self._generic
            return harm, wasted, use, mana[0] != "C", -len(kinds[outputs]), mana[0] not in spent

        more = []
        while len(pool) < self._generic:
            outputs = min((each for each in kinds if kinds[each]), key=reluctance, default=())
            if not outputs:
                return None
            pool += _most(outputs).mana
            more.append((kinds[outputs].pop(0), outputs.index(_most(outputs))))
        return Plan((*uses, *more), spent + pool[: self._generic])


@lru_cache(maxsize=1024)
def _most(outputs: tuple[Output, ...]) -> Output:
    return min(outputs, key=lambda output: (-len(output.mana), output.harm))
