from collections import Counter
from itertools import permutations, product
from random import Random

from server.rules.core.mana_symbols import parse_mana
from server.rules.mana.filters import Filtering, plan_through_filters
from server.rules.mana.solver import Output, plan_payment


def pays(mana, cost):
    return len(mana) >= cost.value and any(
        all(unit in pip for unit, pip in zip(order, cost.pips, strict=True))
        for order in permutations(mana, len(cost.pips))
    )


def test_a_plan_is_found_exactly_when_brute_force_finds_one_and_it_is_sound():
    rng, outcomes = Random(1), Counter()
    kinds = [("W",), ("U",), ("R",), ("W", "U"), ("U", "R"), ("CC",), ("WU",), tuple("WUBRG"), ("C", "R", "W")]
    symbols = ["{W}", "{U}", "{R}", "{C}", "{W/U}", "{R/W}", "{1}", "{2}"]
    for _ in range(1500):
        cost = parse_mana("".join(rng.choices(symbols, k=rng.randint(0, 4))))
        pool, sources = "".join(rng.choices("WUC", k=rng.randint(0, 1))), tuple(rng.choices(kinds, k=rng.randint(0, 4)))
        plan = plan_payment(cost, 0, 0, pool, tuple(tuple(Output(0, len(each), m) for m in each) for each in sources))
        assert (plan is not None) == any(pays(pool + "".join(made), cost) for made in product(*sources))
        outcomes[plan is None] += 1
        if plan is not None:
            assert len({source for source, _ in plan.uses}) == len(plan.uses)
            assert Counter(plan.spent) <= Counter(pool + "".join(sources[each][way] for each, way in plan.uses))
            assert len(plan.spent) == cost.value
            assert pays(plan.spent, cost)
    assert min(outcomes.values()) > 400


def reachable(pool, filters):
    """Every pool that the filters can lead to, in any order."""
    yield pool
    for place, ways in enumerate(filters):
        for way in ways:
            for spent in set(permutations(pool, way.cost.value)):
                if pays(spent, way.cost):
                    left = "".join((Counter(pool) - Counter(spent)).elements())
                    yield from reachable(left + way.mana, filters[:place] + filters[place + 1 :])


def test_a_plan_through_filters_is_found_exactly_when_brute_force_finds_one_and_it_is_sound():
    rng, outcomes = Random(2), Counter()
    prism = tuple(Filtering(parse_mana("{1}"), color) for color in "WUR")
    signet = (Filtering(parse_mana("{1}"), "WU"),)
    gate = tuple(Filtering(parse_mana("{U/R}"), mana) for mana in ("UU", "UR", "RR"))
    for _ in range(1000):
        cost = parse_mana("".join(rng.choices(["{W}", "{U}", "{R}", "{1}"], k=rng.randint(1, 4))))
        lands = rng.choices([("C",), ("R",), ("G", "U"), ("CC",)], k=rng.randint(0, 3))
        filters = tuple(rng.choices([prism, signet, gate], k=rng.randint(1, 2)))
        sources = tuple(tuple(Output(0, len(each), mana) for mana in each) for each in lands)
        if plan_payment(cost, 0, 0, "", sources):
            continue
        found = plan_through_filters(cost, 0, "", sources, filters)
        pools = (pool for made in product(*lands) for pool in reachable("".join(made), filters))
        assert (found is not None) == any(pays(pool, cost) for pool in pools)
        outcomes[found is None] += 1
        if found is not None:
            pool = Counter("".join(lands[each][way] for each, way in found.plan.uses))
            for each, way, spent in found.steps:
                assert Counter(spent) <= pool
                assert pays(spent, filters[each][way].cost)
                pool = pool - Counter(spent) + Counter(filters[each][way].mana)
            assert Counter(found.plan.spent) <= pool
            assert pays(found.plan.spent, cost)
    assert min(outcomes.values()) > 150
