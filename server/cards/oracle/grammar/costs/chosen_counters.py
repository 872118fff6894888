"""118, 122: "remove a counter from a creature you control", "remove all charge counters from this artifact"."""

from server.cards.notation.costs.chosen_counters import (
    RemoveAllOwnCounters,
    RemoveAnyCountersAmong,
    RemoveCountersFromOne,
)
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.changing.chosen_counters import COUNTERS_REMOVED
from server.cards.notation.objects.references import SELF
from server.cards.oracle.grammar.costs.costs import controlled, exile_this, instruction
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Number


@rule("cost_part", "remove all <counter> counters from <self>")
def remove_all(s: Scope, counter: str, itself: Referent) -> Cost:
    require(itself.current is SELF and itself.zone == "battlefield", "it is not this permanent")
    s.that_much = COUNTERS_REMOVED
    return cost(RemoveAllOwnCounters(counter))


@rule("payment_part", "remove (<fixed_count>|<x>) counter(s) from <a_group>")
def remove_from_one(s: Scope, count: Number, group: Group) -> Cost:
    return cost(RemoveCountersFromOne(*controlled(s, Some(group)), count))


@rule("payment_part", "remove <spelled> counters from among <group>")
def remove_any_from_among(s: Scope, count: int, group: Group) -> Cost:
    return cost(RemoveAnyCountersAmong(controlled(s, Some(group))[0], count))


rule("cost_part", "<payment_part> and exile <that>", weak=True)(
    lambda s, first, it: instruction(s, first) + exile_this(s, it)
)
