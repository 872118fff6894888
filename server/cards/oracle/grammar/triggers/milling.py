"""701.17: "whenever a player mills a nonland card"."""

from copy import copy

from server.cards.notation.objects.references import EACH_PLAYER, IT_BEFORE, THE_PLAYER
from server.cards.notation.triggers.combined import OneOrMore
from server.cards.notation.triggers.milling import Mills
from server.cards.notation.values.amounts import HowMany
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.triggers import Triggers, mention_player
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Selector


@rule("event", "<anyone> mill(s) <a_group>")
def mills(s: Scope, who: Selector, group: Group) -> Triggers:
    require(group.zone is None and not group.other, "it is no card in a library")
    mention_player(s, who)
    return (Mills(who, group.plain),)


@rule("event", "<anyone> mill(s) one or more <group>")
def mills_some(s: Scope, who: Selector, group: Group) -> Triggers:
    s.that_much = HowMany(IT_BEFORE)
    return (OneOrMore(mills(s, who, group)[0], (THE_PLAYER.name,)),)


@rule("event", "one or more <group> are milled")
def are_milled(s: Scope, group: Group) -> Triggers:
    s.that_much = HowMany(IT_BEFORE)
    return (OneOrMore(mills(copy(s), EACH_PLAYER, group)[0]),)
