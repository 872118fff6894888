"""Facts about where an object is, who controls it, and what it is attached to."""

from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import IT_BEFORE
from server.cards.notation.objects.relations import AttackingYou
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.whereabouts import Controls, StillThere
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.suffixes import attached_to_some
from server.cards.oracle.grammar.values.conditions import Quantity
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition, Target


@rule("fact", "<single> (is|'s) [still] on the battlefield")
def on_the_battlefield(s: Scope, thing: Referent) -> Condition:
    return StillThere(thing.permanent, "battlefield")


rule("fact", "<someone> control(s) <single>")(lambda _, who, thing: Controls(who, thing.permanent))


@rule("fact", "you controlled <that>")
def you_controlled(s: Scope, thing: Referent) -> Condition:
    require(isinstance(thing.known, Target) or thing.known is IT_BEFORE, "it is unclear when it was controlled")
    return Matches(thing.known, YOURS)


@rule("fact", "<single> (is|'s) attached to <a_group>")
def is_attached(s: Scope, thing: Referent, group: Group) -> Condition:
    return Matches(thing.known, attached_to_some(s, group))


@rule("fact", "<quantity> (is|are) <:attacking|blocking|attacking you>")
def are_fighting(s: Scope, quantity: Quantity, how: str) -> Condition:
    require(quantity.group.zone == "battlefield", "only permanents fight")
    fighting = AttackingYou() if how == "attacking you" else Is("attacking" if how == "attacking" else "blocking")
    return Compares(Count(Each(quantity.group.filter(s) & fighting)), quantity.limit)
