"""603.6: triggers about entering and leaving the battlefield or a graveyard."""

from events.values import Zone
from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.origins import CameFrom
from server.cards.notation.objects.qualities import Among, Is, OwnedBy, Status
from server.cards.notation.objects.references import EACH_PLAYER, IT, IT_BEFORE, OPPONENTS, SELF, YOU
from server.cards.notation.objects.relations import LeftWhile
from server.cards.notation.triggers.combined import OneOrMore, While
from server.cards.notation.triggers.zone_changes import (
    Dies,
    Enters,
    Leaves,
    LeavesFor,
    LeavesYourGraveyard,
    PutIntoGraveyard,
    PutIntoGraveyardFrom,
)
from server.cards.notation.values.amounts import HowMany
from server.cards.notation.values.conditions import Matches
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.triggers import (
    Happening,
    Subject,
    Triggers,
    happens,
    mention_departed,
    mention_subject,
)
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Selector, Trigger


def enters(s: Scope, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    # 107.3m
    s.announces_x = s.announces_x or (subject.filter is THIS and "{X}" in s.traits.mana_cost)
    return (Enters(subject.filter),)


def _as_it_left(node: Node) -> Node:
    if isinstance(node, Is) and (node.status == "attacking" or node.status == "blocking"):
        return LeftWhile(node.status)
    return node


def dies(s: Scope, subject: Subject) -> Triggers:
    subject = subject._replace(filter=Rewriter(_as_it_left)(subject.filter))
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


meanings("buried_from", {"anywhere": "", "(your|a|their) library": "library", "your hand": "hand"})


def _buried(filter: Filter, whose: Selector, origin: Zone) -> Trigger:
    filter = filter if whose is EACH_PLAYER or filter is THIS else filter & OwnedBy(whose)
    return PutIntoGraveyardFrom(filter, origin) if origin else PutIntoGraveyard(filter)


@rule("event", "<a_group> is put into <graveyard_of> graveyard from <buried_from>", weak=True)
def is_buried_from(s: Scope, group: Group, whose: Selector, origin: Zone) -> Triggers:
    require(group.zone is None and not group.other, "it is no card")
    s.mention(Referent(IT, IT, group.nouns, "graveyard", group.plural))
    return (_buried(group.plain, whose, origin),)


@rule("event", "one or more <group> are put into <graveyard_of> graveyard from <buried_from>")
def are_buried_from(s: Scope, group: Group, whose: Selector, origin: Zone) -> Triggers:
    require(group.zone is None and not group.other and whose is YOU, "they are no cards of yours")
    s.mention(Subject(group.plain, group.nouns, True).bound(IT, "graveyard"))
    s.that_much = HowMany(IT)
    return (OneOrMore(_buried(group.plain, whose, origin)),)


@rule("event", "<self> is put into (your|a) graveyard from <buried_from>")
def this_is_buried(s: Scope, itself: Referent, origin: Zone) -> Triggers:
    """113.6k: it triggers from the graveyard."""
    require(not s.granted, "it works in another zone")
    s.zone = "graveyard"
    s.update(itself, named(SELF, "card", *itself.nouns - {"spell", "permanent"}, zone="graveyard"))
    return (_buried(THIS, YOU, origin),)


def leaves_for(zone: Zone, *, other: bool = False, yours: bool = False) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_departed(s, subject, "exile" if zone == "exile" else None)
        filter = Among(SELF) if yours and subject.filter is THIS else subject.filter
        return (LeavesFor(filter & OwnedBy(YOU) if yours else filter, zone, other),)

    return happening


meanings(
    "happening",
    {
        "(is|are) put into a graveyard": dies,
        "(is|are) (exiled|put into exile) from the battlefield": leaves_for("exile"),
        "(is|are) returned to [a player's|its owner's] hand": leaves_for("hand"),
        "(is|are) returned to your hand [from the battlefield]": leaves_for("hand", yours=True),
        "leave(s) the battlefield without dying": leaves_for("graveyard", other=True),
    },
)


@rule("happening", "enter(s) from <owned_zone>")
def enters_from(_: Scope, origin: tuple[Zone, Selector]) -> Happening:
    return lambda s, subject: (While(enters(s, subject)[0], Matches(IT, CameFrom(*origin))),)


@rule("event", "<subject> enters <:tapped|untapped>", weak=True)
def an_opponents_enters_so(s: Scope, subject: Subject, status: Status) -> Triggers:
    return happens(s, subject, lambda scope, it: enters_so(scope, it, status))


@rule("that", "the creature that died")
def the_one_that_died(s: Scope) -> Referent:
    found = [each for each in s.mentions if each.known is IT_BEFORE and not each.plural]
    require(len(found) == 1, "no creature died")
    return found[0]
