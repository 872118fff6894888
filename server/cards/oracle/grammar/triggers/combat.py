"""Triggers about attacking, blocking and damage."""

from collections.abc import Callable
from dataclasses import replace

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.damage_sources import ANY_SOURCE
from server.cards.notation.objects.filters import CREATURE, OPPOSING, PLANESWALKER, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import EACH_PLAYER, IT, OPPONENTS, YOU
from server.cards.notation.triggers.combat import (
    Attacks,
    AttacksUnblocked,
    AttacksWith,
    BecomesBlocked,
    Blocks,
    DealsDamage,
    IsDealtDamage,
)
from server.cards.notation.triggers.combined import OncePer, While
from server.cards.notation.values.amounts import THAT_MUCH, Count, HowMany
from server.cards.notation.values.conditions import Compares
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.triggers import (
    Happening,
    Subject,
    Triggers,
    any_that_fits,
    happens,
    mention_both,
    mention_player,
    mention_subject,
)
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Selector, Trigger


def plainly(build: Callable[[Filter], Trigger]) -> Happening:
    """For an event that binds its subject and nothing else that the text can name."""

    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_subject(s, subject)
        return (build(subject.filter),)

    return happening


def _between(other: Subject, *builds: Callable[[Filter, Filter], Trigger]) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_both(s, subject, other)
        return tuple(build(subject.filter, other.filter) for build in builds)

    return happening


meanings(
    "happening",
    {
        "attack(s)": plainly(Attacks),
        "attacks alone": plainly(lambda filter: Attacks(filter, alone=True)),
        "attacks and isn't blocked": plainly(AttacksUnblocked),
        "attack(s) you": plainly(lambda filter: Attacks(filter, whom=YOU)),
        "attack(s) you or a planeswalker you control": plainly(lambda filter: Attacks(filter, False, YOU, True)),
        "block(s)": plainly(Blocks),
        "become(s) blocked": plainly(BecomesBlocked),
    },
)
rule("happening", "blocks <subject>")(lambda _, other: _between(other, Blocks))
rule("happening", "becomes blocked by <subject>")(lambda _, other: _between(other, BecomesBlocked))


@rule("trigger", "(when|whenever) <subject> blocks or becomes blocked by <subject>")
def meets(s: Scope, subject: Subject, other: Subject) -> Triggers:
    return _between(other, Blocks, BecomesBlocked)(s, subject)


@rule("happening", "attack(s) <:a player|an opponent|one of your opponents>")
def attacks_a_player(_: Scope, whom: str) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        who = EACH_PLAYER if whom == "a player" else OPPONENTS
        mention_subject(s, subject)
        mention_player(s, who)
        return (Attacks(subject.filter, whom=who),)

    return happening


meanings("event", {"you attack": (AttacksWith(YOU, CREATURE, Limit(">=", 1)),)})


@rule("event", "<anyone> attack(s) with <limit> <group>")
def attacks_with(s: Scope, who: Selector, limit: Limit, group: Group) -> Triggers:
    require(limit.relation == ">=", "it could be no attack at all")
    subject = any_that_fits(s, group)._replace(plural=True)
    mention_subject(s, subject)
    mention_player(s, who)
    s.that_much = HowMany(IT)
    return (AttacksWith(who, subject.filter, limit),)


@rule("event", "<self> and at least <spelled> <group> attack")
def attacks_in_company(s: Scope, _: Referent, count: int, group: Group) -> Triggers:
    company = Each(any_that_fits(s, group).filter & Is("attacking"))
    require(group.other, "it might count itself")
    return (While(Attacks(), Compares(Count(company), Limit(">=", count))),)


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


@rule("damaging", "deal(s) <damage_kind> to a player or planeswalker")
def damages_player_or_planeswalker(_: Scope, combat: bool | None) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_subject(s, subject)
        s.that_much = THAT_MUCH
        return (DealsDamage(subject.filter, combat, EACH_PLAYER, PLANESWALKER),)

    return happening


same("happening", "<damaging>")


@rule("event", "<any_source> <damaging>")
def source_damages(s: Scope, filter: Filter, happening: Happening) -> Triggers:
    triggers = happens(s, Subject(filter, frozenset({"source"})), happening)
    # It may be no permanent, so it can be asked about but not acted on.
    s.mentions = tuple(replace(each, current=None) if "source" in each.nouns else each for each in s.mentions)
    return triggers


rule("that", "that source")(lambda s: s.that("source"))
