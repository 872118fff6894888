"""118, 122: the parts of a cost that put counters on permanents or take them off."""

from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.counter_costs import CountersCost, PutOwnCounters, RemoveOwnCounters
from server.cards.notation.objects.filters import CREATURE, YOURS
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.amounts import X
from server.cards.oracle.grammar.costs.costs import controlled
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Number


@rule("payment_part", "remove <count> <counter> counter(s) from (<self>|<that>)")
def remove_own_counters(s: Scope, count: Number, counter: str, itself: Referent) -> Cost:
    require(itself.current is SELF and itself.zone == "battlefield", "it is not this permanent")
    return cost(RemoveOwnCounters(counter, count))


@rule("cost_part", "remove any number of <counter> counters from <self>")
def remove_any_number(s: Scope, counter: str, itself: Referent) -> Cost:
    """The number is announced as X is."""
    require(not s.announces_x, "X is announced twice")
    s.announces_x, s.that_much = True, X
    s.mention(Referent(SELF, None, frozenset({"removed", f"{counter} counter"}), "exile", by_pronoun=False))
    return remove_own_counters(s, X, counter, itself)


@rule("term", "the number of <counter> counters removed this way")
@rule("countable", "<counter> counter removed this way")
def removed_this_way(s: Scope, counter: str) -> Number:
    require(any(each.nouns == {"removed", f"{counter} counter"} for each in s.mentions), "no cost removed them")
    return X


@rule("cost_part", "put <fixed_count> <counter> counter(s) on <self>")
def put_own_counters(s: Scope, count: int, counter: str, itself: Referent) -> Cost:
    return cost(PutOwnCounters(counter, count))


@rule("payment_part", "remove <fixed_count> <counter> counter(s) from <a_group>")
def remove_counters(s: Scope, count: int, counter: str, group: Group) -> Cost:
    return cost(CountersCost(*controlled(s, Some(group)), counter, -count))


@rule("payment_part", "put <fixed_count> <counter> counter(s) on <a_group>")
def put_counters(s: Scope, count: int, counter: str, group: Group) -> Cost:
    return cost(CountersCost(*controlled(s, Some(group)), counter, count))


# 701.68a
rule("payment_part", "blight <#number>")(lambda _, n: cost(CountersCost(CREATURE & YOURS, 1, "-1/-1", int(n))))


@rule("cost", "- X")
def loyalty_x(s: Scope) -> Cost:
    """107.7."""
    s.announces_x = True
    return Cost(parts=(RemoveOwnCounters("loyalty", X),), loyalty=0)
