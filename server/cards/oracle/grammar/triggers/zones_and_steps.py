"""Triggers about entering and leaving the battlefield."""

from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.qualities import Among, Is, OwnedBy, Status
from server.cards.notation.objects.references import IT, OPPONENTS, SELF, YOU
from server.cards.notation.triggers.combined import While
from server.cards.notation.triggers.zones_and_steps import Dies, Enters, Leaves
from server.cards.notation.values.conditions import Matches
from server.cards.oracle.grammar.triggers.triggers import (
    Happening,
    Subject,
    Triggers,
    mention_departed,
    mention_subject,
)
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope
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
