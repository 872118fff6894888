"""603.6: triggers about entering and leaving the battlefield or a graveyard."""

from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.qualities import Among, Is, OwnedBy, Status
from server.cards.notation.objects.references import EACH_PLAYER, IT, OPPONENTS, SELF, YOU
from server.cards.notation.triggers.combined import OneOrMore, While
from server.cards.notation.triggers.zone_changes import Dies, Enters, Leaves, LeavesYourGraveyard, PutIntoGraveyard
from server.cards.notation.values.conditions import Matches
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.triggers import (
    Happening,
    Subject,
    Triggers,
    mention_departed,
    mention_subject,
)
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Selector


def enters(s: Scope, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    # 107.3m
    s.announces_x = s.announces_x or (subject.filter is THIS and "{X}" in s.traits.mana_cost)
    return (Enters(subject.filter),)


def dies(s: Scope, subject: Subject) -> Triggers:
    mention_departed(s, subject, "graveyard")
    return (Dies(subject.filter),)


def dies_into(whose: Selector) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_departed(s, subject, "graveyard")
        return (Dies((Among(SELF) if subject.filter is THIS else subject.filter) & OwnedBy(whose)),)

    return happening


def leaves(s: Scope, subject: Subject) -> Triggers:
    mention_departed(s, subject, None)
    return (Leaves(subject.filter),)


meanings("happening", {"enter(s)": enters, "leave(s) the battlefield": leaves})
meanings("happening", {"(die(s)|(is|are) put into a graveyard from the battlefield)": dies})
meanings("happening", {"(is|are) put into your graveyard from the battlefield": dies_into(YOU)})
meanings("happening", {"(is|are) put into an opponent's graveyard from the battlefield": dies_into(OPPONENTS)})


@rule("event", "<subject> enters <:tapped|untapped>")
def enters_so(s: Scope, subject: Subject, status: Status) -> Triggers:
    return (While(enters(s, subject)[0], Matches(IT, Is(status))),)


@rule("event", "one or more <group> leave your graveyard")
def leave_your_graveyard(s: Scope, group: Group) -> Triggers:
    require(group.zone is None and not group.other, "they are no cards")
    return (OneOrMore(LeavesYourGraveyard(group.plain)),)


@rule("event", "<a_group> is put into <graveyard_of> graveyard from anywhere")
def is_put_into_graveyard(s: Scope, group: Group, whose: Selector) -> Triggers:
    require(group.zone is None and not group.other, "it is no card")
    s.mention(Referent(IT, IT, group.nouns, "graveyard"))
    return (PutIntoGraveyard(group.plain & OwnedBy(whose)),)


meanings("graveyard_of", {"your": YOU, "an opponent's": OPPONENTS, "a": EACH_PLAYER})


@rule("event", "<a_group> leaves your graveyard", weak=True)
def leaves_your_graveyard(s: Scope, group: Group) -> Triggers:
    require(group.zone is None and not group.other, "it is no card")
    return (LeavesYourGraveyard(group.plain),)
