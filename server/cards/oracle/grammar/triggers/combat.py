"""508.3, 509.3: triggers about attacking and blocking."""

from collections.abc import Callable

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import EACH_PLAYER, IT, OPPONENTS, YOU
from server.cards.notation.triggers.combat import Attacks, AttacksUnblocked, AttacksWith, BecomesBlocked, Blocks
from server.cards.notation.triggers.combined import While
from server.cards.notation.values.amounts import Count, HowMany
from server.cards.notation.values.conditions import Compares
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.triggers import (
    Happening,
    Subject,
    Triggers,
    any_that_fits,
    mention_both,
    mention_player,
    mention_subject,
    plainly,
)
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Selector, Trigger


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
