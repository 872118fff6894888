"""Triggers that wait for the first time in a turn."""

from server.cards.notation.objects.references import YOU
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.combined import OncePer, While
from server.cards.notation.triggers.first_times import FirstAction, FirstAttack, FirstLifeChange, FirstTargeting
from server.cards.notation.triggers.players import ChangesLife, TakesAction
from server.cards.notation.triggers.status import BecomesTarget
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
    require(type(trigger) is TakesAction, "the turn's history does not have that")
    return FirstAction(trigger)


@rule("trigger", "(when|whenever) <event> for the first time <:each turn|during each of your turns>")
def for_the_first_time(s: Scope, triggers: Triggers, when: str) -> Triggers:
    require(len(triggers) == 1, "it could be the first of either")
    first = _first(triggers[0])
    if when == "each turn":
        return (first,)
    require(getattr(triggers[0], "verb", "") == "gain", "the turn's history does not have that")
    return (FirstLifeChange(While(triggers[0], TurnOf(YOU))),)
