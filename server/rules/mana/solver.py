"""Mana costs, and finding a way to pay one. Nothing here looks at a game, so automatic payment cannot leak a hand."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import Final, NamedTuple

COLORS: Final = "WUBRG"
_SYMBOL = re.compile(r"\{(\d+|X|[WUBRGC]|[WUBRGC2]/[WUBRG]|(?:[WUBRG]/){1,2}P)\}")


class Output(NamedTuple):
    """Mana that a source can make. `harm` is what making it costs its player, and `use` what else it is good for."""

    harm: int
    use: int
    mana: str


# For each source, the outputs of which it can make one.
Sources = tuple[tuple[Output, ...], ...]
# Generic mana, and the other symbols.
_Bill = tuple[int, tuple[str, ...]]


class ManaCost(NamedTuple):
    """Each symbol is the string of the mana that can pay it."""

    generic: int = 0
    x: int = 0
    pips: tuple[str, ...] = ()
    or_two: tuple[str, ...] = ()
    or_life: tuple[str, ...] = ()

    @property
    def value(self) -> int:
        """202.3, with X as 0."""
        return self.generic + len(self.pips) + 2 * len(self.or_two) + len(self.or_life)

    @property
    def colors(self) -> str:
        symbols = "".join(self.pips + self.or_two + self.or_life)
        return "".join(color for color in COLORS if color in symbols)


class Plan(NamedTuple):
    """Which output of which sources to make, and then what to spend."""

    uses: tuple[tuple[int, int], ...]
    spent: str


@lru_cache(maxsize=4096)
def parse_mana(text: str) -> ManaCost:
    if _SYMBOL.sub("", text):
        raise ValueError(f"{text!r} is not a mana cost")
    symbols = [symbol.replace("/", "") if "/" in symbol else symbol for symbol in _SYMBOL.findall(text)]
    colored = [symbol for symbol in symbols if not symbol.isdigit() and symbol != "X"]
    return ManaCost(
        generic=sum(int(symbol) for symbol in symbols if symbol.isdigit()),
        x=symbols.count("X"),
        pips=tuple(symbol for symbol in colored if symbol[0] != "2" and symbol[-1] != "P"),
        or_two=tuple(symbol[1:] for symbol in colored if symbol[0] == "2"),
        or_life=tuple(symbol[:-1] for symbol in colored if symbol[-1] == "P"),
    )


@lru_cache(maxsize=16384)
def plan_payment(
    cost: ManaCost, extra: int, with_life: int, pool: str, sources: Sources, helpers: tuple[str, ...] = ()
) -> Plan | None:
    """Pays `cost` plus `extra` generic mana, with `with_life` of its Phyrexian symbols paid in life.

    Each of `helpers` must stand in for one mana that is generic or of one of its colors.
    """
    capacity = len(pool) + most_mana(sources)
    for bill in _bills(cost, extra, with_life):
        for generic, pips in _after_help(bill, helpers):
            if generic + len(pips) <= capacity and (plan := _Search(generic, pips, sources).pay(0, pool, (), "")):
                return plan
    return None


def most_mana(sources: Sources) -> int:
    return sum(max(len(each.mana) for each in outputs) for outputs in sources)


def _after_help(bill: _Bill, helpers: tuple[str, ...]) -> list[_Bill]:
    bills = [bill]
    for colors in helpers:
        left: list[_Bill] = []
        for generic, pips in bills:
            fitting = (place for place, pip in enumerate(pips) if any(color in pip for color in colors))
            left += [(generic, pips[:place] + pips[place + 1 :]) for place in fitting]
            left += [(generic - 1, pips)] if generic else []
        bills = list(dict.fromkeys(left))
    return bills


def _bills(cost: ManaCost, extra: int, with_life: int) -> Iterator[_Bill]:
    """601.2b: each cost without hybrid or Phyrexian choices that this one can be announced as, cheapest first."""
    for phyrexian in dict.fromkeys(combinations(cost.or_life, len(cost.or_life) - with_life)):
        for as_two in range(len(cost.or_two) + 1):
            for colored in dict.fromkeys(combinations(cost.or_two, len(cost.or_two) - as_two)):
                pips = tuple(sorted(cost.pips + phyrexian + colored, key=len))
                yield max(0, cost.generic + 2 * as_two + extra), pips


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

        while len(pool) < self._generic:
            outputs = min((each for each in kinds if kinds[each]), key=reluctance, default=())
            if not outputs:
                return None
            pool += _most(outputs).mana
            uses = (*uses, (kinds[outputs].pop(0), outputs.index(_most(outputs))))
        return Plan(uses, spent + pool[: self._generic])


def _most(outputs: tuple[Output, ...]) -> Output:
    return min(outputs, key=lambda output: (-len(output.mana), output.harm))


# A longer chain is left to the player, who can always make mana by hand.
_MOST_FILTERS: Final = 4
_MOST_CHAINS: Final = 200


class Filtering(NamedTuple):
    """One use of a filter. `source` is the place of its permanent among the other sources, if it is one of them."""

    cost: ManaCost
    mana: str
    source: int | None = None


class FilteredPlan(NamedTuple):
    """First the `plan`'s uses, then each step: which way of which filter, and the mana to spend on it."""

    plan: Plan
    steps: tuple[tuple[int, int, str], ...]


_Chain = tuple[tuple[int, int], ...]
Filters = tuple[tuple[Filtering, ...], ...]


@lru_cache(maxsize=4096)
def plan_through_filters(
    cost: ManaCost, extra: int, pool: str, sources: Sources, filters: Filters
) -> FilteredPlan | None:
    """With as few filters as will do, and the earliest."""
    spare = len(pool) + most_mana(sources) - max(0, cost.generic + extra) - len(cost.pips + cost.or_two + cost.or_life)
    if spare + sum(max(0, *map(_gain, ways)) for ways in filters) < 0:
        return None
    for chain, _ in zip(_chains(cost, filters, spare), range(_MOST_CHAINS), strict=False):
        used = [filters[each][way] for each, way in chain]
        free = [place for place in range(len(sources)) if all(each.source != place for each in used)]
        for uses in _uses(cost, extra, pool, sources, free, used):
            made = pool + "".join(sources[each][way].mana for each, way in uses)
            if found := _in_order(cost, extra, made, filters, chain):
                return FilteredPlan(Plan(uses, found.plan.spent), found.steps)
    return None


def _gain(way: Filtering) -> int:
    return len(way.mana) - way.cost.value


def _chains(cost: ManaCost, filters: Filters, spare: int) -> Iterator[_Chain]:
    """The sets of uses that leave enough mana, without those that are alike."""
    wanted = set("".join(cost.pips + cost.or_two + cost.or_life))
    useful = [
        [(place, number) for number, way in enumerate(ways) if _gain(way) > 0 or wanted.intersection(way.mana)]
        for place, ways in enumerate(filters)
    ]
    # No chain is long enough to need more filters of one kind.
    kept = [each for place, each in enumerate(useful) if each and filters[:place].count(filters[place]) < _MOST_FILTERS]
    seen: set[tuple[Filtering, ...]] = set()
    for size in range(1, _MOST_FILTERS + 1):
        for group in combinations(kept, size):
            for chain in product(*group):
                ways = tuple(filters[each][way] for each, way in chain)
                if ways not in seen and spare + sum(map(_gain, ways)) >= 0:
                    seen.add(ways)
                    yield chain


def _uses(
    cost: ManaCost, extra: int, pool: str, sources: Sources, free: Sequence[int], used: Sequence[Filtering]
) -> Iterator[tuple[tuple[int, int], ...]]:
    """Sources that would pay for everything if the filters' mana came first, with each that could start them off."""
    generic = max(0, cost.generic + extra) + sum(each.cost.generic for each in used)
    whole = cost._replace(generic=generic, pips=cost.pips + tuple(pip for each in used for pip in each.cost.pips))
    made = pool + "".join(each.mana for each in used)

    def planned(start: _Chain, ready: str) -> list[_Chain]:
        others = [place for place in free if place not in dict(start)]
        plan = plan_payment(whole, 0, 0, ready, tuple(sources[place] for place in others))
        return [] if plan is None else [(*start, *((others[each], way) for each, way in plan.uses))]

    if unstarted := planned((), made):
        yield from unstarted
        starts = {(sources[place], way): (place, way) for place in free for way in range(len(sources[place]))}
        for (outputs, way), start in sorted(starts.items()):
            yield from planned((start,), made + outputs[way].mana) + planned((start,), made)


def _in_order(cost: ManaCost, extra: int, pool: str, filters: Filters, chain: _Chain) -> FilteredPlan | None:
    """An order of the filters in which the pool pays for each, and at last for the cost."""
    if not chain:
        plan = plan_payment(cost, extra, 0, pool, ())
        return plan and FilteredPlan(plan, ())
    for place, (each, number) in enumerate(chain):
        way = filters[each][number]
        for spent in dict.fromkeys(map("".join, combinations(sorted(pool), way.cost.value))):
            if plan_payment(way.cost, 0, 0, spent, ()) is None:
                continue
            left = pool
            for mana in spent:
                left = left.replace(mana, "", 1)
            if rest := _in_order(cost, extra, left + way.mana, filters, chain[:place] + chain[place + 1 :]):
                return rest._replace(steps=((each, number, spent), *rest.steps))
    return None
