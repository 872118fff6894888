from collections import Counter
from itertools import permutations, product
from random import Random

from server.rules.core.mana_symbols import parse_mana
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
