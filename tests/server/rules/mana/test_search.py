from collections import Counter
from itertools import permutations, product
from random import Random

from events import vocabulary as ev
from server.rules.core.context import Context
from server.rules.core.mana_symbols import parse_mana
from server.rules.core.model.costs import Cost
from server.rules.mana.harm import rehearsed
from server.rules.mana.paying import Due, can_pay, choose_payment, pay
from tests.server.rules.mana.boards import game_of, lay_out
from tests.server.rules.mana.test_solver import pays

# For each card, the cost and the mana of each thing that tapping it can do.
LANDS = {"Wastes": ["C"], "Mountain": ["R"], "Tropical Island": ["G", "U"], "Sol Ring": ["CC"]}
FILTERS = {
    "Prophetic Prism": [("{1}", color) for color in "WUBRG"],
    "Azorius Signet": [("{1}", "WU")],
    "Cascade Bluffs": [("", "C"), *(("{U/R}", mana) for mana in ("UU", "UR", "RR"))],
}


def reachable(pool, filters):
    """Every pool that the filters can lead to, in any order."""
    yield pool
    for place, name in enumerate(filters):
        for price, mana in FILTERS[name]:
            cost = parse_mana(price)
            for spent in set(permutations(pool, cost.value)):
                if pays(spent, cost):
                    left = "".join((Counter(pool) - Counter(spent)).elements())
                    yield from reachable(left + mana, filters[:place] + filters[place + 1 :])


def test_a_cost_can_be_paid_through_filters_exactly_when_brute_force_can_and_no_mana_is_spent_before_it_is_made():
    rng, outcomes = Random(2), Counter()
    for _ in range(60):
        lands, filters = rng.choices(list(LANDS), k=rng.randint(0, 3)), rng.choices(list(FILTERS), k=rng.randint(1, 3))
        projector = lay_out([*lands, *filters], ["Plains"])
        made = product(*map(LANDS.get, lands))
        pools = {"".join(sorted(pool)) for each in made for pool in reachable("".join(each), filters)}
        for _ in range(6):
            mana = "".join(rng.choices(["{W}", "{U}", "{R}", "{1}"], k=rng.randint(1, 4)))
            game = game_of(projector)
            ctx, due = Context(game, game.hand(0)[0], 0), Due(Cost(mana))
            possible = can_pay(ctx, due)
            assert possible == any(pays(pool, parse_mana(mana)) for pool in pools), (lands, filters, mana)
            outcomes[possible] += 1
            if possible:
                rehearsed(pay(ctx, rehearsed(choose_payment(ctx, due))))
                pool = Counter()
                for event in game.emitted:
                    if isinstance(event, ev.ManaAdded):
                        pool.update(event.mana)
                    elif isinstance(event, ev.ManaSpent):
                        pool.subtract(spent := event.mana)
                        assert min(pool.values()) >= 0
                assert len(spent) == parse_mana(mana).value and pays(spent, parse_mana(mana))
                sources = [event.source for event in game.emitted if isinstance(event, ev.ManaAdded)]
                assert len(sources) == len(set(sources))
    assert min(outcomes.values()) > 100
