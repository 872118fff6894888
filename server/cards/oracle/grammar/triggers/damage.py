"""120, 603.2: triggers about damage."""

from collections.abc import Callable
from dataclasses import replace

from server.cards.notation.objects.damage_sources import ANY_SOURCE
from server.cards.notation.objects.filters import OPPOSING, YOURS, Type
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import EACH_PLAYER, IT
from server.cards.notation.triggers.combined import OncePer
from server.cards.notation.triggers.damage import DealsDamage, IsDealtDamage
from server.cards.notation.values.amounts import THAT_MUCH
from server.cards.oracle.grammar.triggers.triggers import (
    Happening,
    Subject,
    Triggers,
    happens,
    mention_both,
    mention_player,
    mention_subject,
    plainly,
)
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.parts import Selector, Trigger

meanings("damage_kind", {"damage": None, "combat damage": True, "noncombat damage": False})
meanings("any_source", {"a source": ANY_SOURCE, "a source you control": ANY_SOURCE & YOURS})
meanings("any_source", {"a source an opponent controls": ANY_SOURCE & OPPOSING})


@rule("happening", "deal(s) <damage_kind>")
def deals_damage(_: Scope, combat: bool | None) -> Happening:
    return _all_at_once(lambda filter: DealsDamage(filter, combat))


@rule("happening", "(is|are) dealt <damage_kind>")
def is_dealt_damage(_: Scope, combat: bool | None) -> Happening:
    return _all_at_once(lambda filter: IsDealtDamage(filter, combat))


def _all_at_once(build: Callable[[Filter], Trigger]) -> Happening:
    """All the damage that one object deals or is dealt at once is one event."""

    def happening(s: Scope, subject: Subject) -> Triggers:
        s.that_much = THAT_MUCH
        return (OncePer(plainly(build)(s, subject)[0], (IT.name,)),)

    return happening


@rule("damaging", "deal(s) <damage_kind> to <anyone>")
def damages_player(_: Scope, combat: bool | None, who: Selector) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_subject(s, subject)
        mention_player(s, who)
        s.that_much = THAT_MUCH
        return (DealsDamage(subject.filter, combat, who),)

    return happening


@rule("damaging", "deal(s) <damage_kind> to <subject>")
def damages_permanent(_: Scope, combat: bool | None, other: Subject) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_both(s, subject, other)
        s.that_much = THAT_MUCH
        return (DealsDamage(subject.filter, combat, None, other.filter),)

    return happening


@rule("damaging", "deal(s) <damage_kind> to a player or <:planeswalker|battle>")
def damages_player_or_permanent(_: Scope, combat: bool | None, noun: str) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_subject(s, subject)
        s.that_much = THAT_MUCH
        return (DealsDamage(subject.filter, combat, EACH_PLAYER, Type(noun.title())),)

    return happening


same("happening", "<damaging>")


@rule("event", "<any_source> <damaging>")
def source_damages(s: Scope, filter: Filter, happening: Happening) -> Triggers:
    triggers = happens(s, Subject(filter, frozenset({"source"})), happening)
    # It may be no permanent, so it can be asked about but not acted on.
    s.mentions = tuple(replace(each, current=None) if "source" in each.nouns else each for each in s.mentions)
    return triggers


rule("that", "that source")(lambda s: s.that("source"))
