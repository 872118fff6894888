"""605: paying through filters, which are mana abilities that cost mana. Like `solver`, this never looks at a game."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import Final, NamedTuple

from server.rules.core.mana_symbols import ManaCost
from server.rules.mana.solver import Plan, Sources, most_mana, plan_payment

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
