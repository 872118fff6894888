"""Triggers that wait for the first time in a turn."""

from server.cards.keywords.cycling import Cycles
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.objects.references import EACH_PLAYER, YOU
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.combined import OncePer, While
from server.cards.notation.triggers.counters_put import PutsCounters
from server.cards.notation.triggers.damage import IsDealtDamage
from server.cards.notation.triggers.deeds import CreatesToken
from server.cards.notation.triggers.first_times import (
    FirstAction,
    FirstAttack,
    FirstCards,
    FirstCounters,
    FirstDamage,
    FirstLifeChange,
    FirstTargeting,
    FirstTokens,
)
from server.cards.notation.triggers.players import ChangesLife, Discards, TakesAction
from server.cards.notation.triggers.status import BecomesTarget, GetsCounters
from server.cards.notation.triggers.zone_changes import PutIntoGraveyard
from server.cards.notation.values.conditions import TurnOf
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Trigger


def _first(trigger: Trigger) -> Trigger:
    if type(trigger) is OncePer and isinstance(trigger.trigger, ChangesLife):
        trigger = trigger.trigger
    if type(trigger) is Attacks and trigger.whom is None and not trigger.alone:
        return FirstAttack(trigger)
    if type(trigger) is BecomesTarget:
        return FirstTargeting(trigger)
    if type(trigger) is ChangesLife:
        return FirstLifeChange(trigger)
    if isinstance(trigger, OncePer):
        return _first_of_several(trigger)
    require(type(trigger) in (TakesAction, Cycles), "the turn's history does not have that")
    return FirstAction(trigger)


def _first_of_several(trigger: OncePer) -> Trigger:
    inner = trigger.trigger
    if type(inner) is IsDealtDamage and inner.combat is None:
        return FirstDamage(trigger)
    if type(inner) is GetsCounters or (type(inner) is PutsCounters and inner.who is EACH_PLAYER):
        return FirstCounters(trigger, inner.counter)
    if type(inner) is CreatesToken and inner.filter is TOKEN:
        return FirstTokens(trigger)
    require(type(inner) in (Discards, PutIntoGraveyard), "the turn's history does not have that")
    return FirstCards(trigger)


@rule("trigger", "(when|whenever) <event> for the first time <:each turn|during each of your turns>")
def for_the_first_time(s: Scope, triggers: Triggers, when: str) -> Triggers:
    require(len(triggers) == 1, "it could be the first of either")
    first = _first(triggers[0])
    if when == "each turn":
        return (first,)
    require(getattr(triggers[0], "verb", "") == "gain", "the turn's history does not have that")
    return (FirstLifeChange(While(triggers[0], TurnOf(YOU))),)
