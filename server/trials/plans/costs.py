"""Provides what a cost takes, and what an effect targets."""

from typing import Final

from events.values import Zone
from server.cards.notation.costs import card_costs, costs, permanent_costs
from server.cards.notation.costs.card_costs import ExileFromHand, RevealFromHand
from server.cards.notation.costs.counter_costs import CountersCost, RemoveOwnCounters
from server.cards.notation.costs.threshold_costs import CollectEvidence, TapTotalPower
from server.cards.notation.effects.counters import ENERGY, PayEnergy
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.targets import Targeted
from server.rules.core.model.abilities import targets_in
from server.rules.core.model.costs import Cost, CostPart
from server.rules.core.model.parts import Effect, Modal
from server.trials.plans.describing import fitting, member_of, thing_of
from server.trials.plans.looks import give_measure
from server.trials.plans.plan import Plan

_PLENTY: Final = 20
_ZONES: Final[dict[type[CostPart], Zone]] = {
    card_costs.DiscardCost: "hand",
    card_costs.DiscardAtRandom: "hand",
    RevealFromHand: "hand",
    ExileFromHand: "hand",
    card_costs.ExileFromGraveyard: "graveyard",
    card_costs.ExileTopOfGraveyard: "graveyard",
    CollectEvidence: "graveyard",
}


def afford(plan: Plan, cost: Cost) -> None:
    """Mana comes from the lands of every board."""
    if cost.loyalty is not None:
        plan.source.add_counters("loyalty", _PLENTY)
    for part in plan.rng.choice(cost.variants).parts:
        match part:
            case RemoveOwnCounters(counter, count):
                plan.source.add_counters(counter, _how_many(count) + plan.chance(0.5))
            case permanent_costs.UntapSelf():
                plan.source.tapped = True
            case PayEnergy(amount):
                plan.sides[0].counters[ENERGY] = max(_PLENTY, _how_many(amount))
            case costs.PayLife(amount):
                plan.sides[0].life += amount if isinstance(amount, int) else 0
            case _ if part.picks or type(part) in _ZONES:
                _provide(plan, part)


def _how_many(count: object) -> int:
    return count if isinstance(count, int) else 2


def _provide(plan: Plan, part: CostPart) -> None:
    filter = getattr(part, "filter", None)
    zone = _ZONES.get(type(part), "battlefield")
    for _ in range(_how_many(getattr(part, "count", None))):
        thing = fitting(plan, filter, zone, 0) if isinstance(filter, Filter) else plan.prop(0, zone)
        plan.fodder.append(thing)
        if isinstance(part, TapTotalPower | CollectEvidence):
            give_measure(thing, "power", _PLENTY)
            give_measure(thing, "mana value", _PLENTY)
        elif isinstance(part, CountersCost) and part.change < 0:
            thing.add_counters(part.counter, -part.change)


def provide_targets(plan: Plan, effect: Effect, mode: int) -> None:
    """For a modal effect, those of that mode, and of as many others as it must have."""
    if not isinstance(effect, Modal):
        for target in targets_in(effect):
            if isinstance(target, Targeted) and target.objects is not None:
                plan.targets.append(thing_of(plan, target))
                more = 0 if target.up_to or target.dividing else _how_many(target.count) - plan.chance(0.8)
                plan.targets += [member_of(plan, target.objects) for _ in range(more)]
            else:
                plan.targets.append(plan.that_player)
        return
    numbers = plan.rng.sample(range(1, len(effect.modes) + 1), len(effect.modes))
    numbers.sort(key=lambda number: number != mode)
    plan.modes = set(numbers if plan.way == "entwine" else numbers[: max(1, effect.least)])
    for each in effect.chosen(plan.modes):
        provide_targets(plan, each, 0)
