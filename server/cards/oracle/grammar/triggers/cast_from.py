"""Triggers about where a spell was cast from."""

from dataclasses import replace

from events.values import Zone
from server.cards.notation.objects.cast_from import CastOutOf
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import YOU
from server.cards.notation.triggers.players import Casts
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.players import casts, casts_nth
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.parts import Selector


@rule("event", "<anyone> cast(s) <a_group> from <:exile>", weak=True)
def casts_from(s: Scope, who: Selector, group: Group, zone: Zone) -> Triggers:
    (trigger,) = casts(s, who, group)
    assert isinstance(trigger, Casts)
    return (Casts(trigger.filter & CastOutOf(zone), who),)


@rule("event", "you cast your <nth> <group> <cast_whence> each turn")
def casts_nth_from(s: Scope, nth: int, group: Group, origin: Filter) -> Triggers:
    return casts_nth(s, YOU, nth, replace(group, plain=group.plain & origin))
