"""Triggers about turning face up, transforming and mutating."""

from server.cards.keywords.foretell import Foretells
from server.cards.keywords.mutate import Mutates
from server.cards.notation.effects.faces.turning import IsFaceDown
from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.matching import AllOf
from server.cards.notation.objects.qualities import Named
from server.cards.notation.triggers.faces import Transforms, TurnsFaceUp
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import all_of
from server.cards.oracle.grammar.triggers.triggers import Happening, Subject, Triggers, mention_subject, plainly
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, require


def turned_face_up(s: Scope, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    # 702.37f. Without an X in a morph cost, the line would have defined it.
    s.announces_x = s.announces_x or subject.filter is THIS
    # It is matched once it has turned, and what turns face up was face down.
    terms = subject.filter.filters if isinstance(subject.filter, AllOf) else (subject.filter,)
    filter = all_of(*(each for each in terms if not (isinstance(each, IsFaceDown) and each.down)))
    require(not any(isinstance(each, IsFaceDown) for each in filter.walk()), "it asks how it was before")
    return (TurnsFaceUp(filter),)


meanings("happening", {"is turned face up": turned_face_up, "mutates": plainly(Mutates)})
meanings("happening", {"transforms": plainly(Transforms)})


@rule("happening", "transforms into ~")
def transforms_into_this(s: Scope) -> Happening:
    require(not s.granted, "it names another card")
    return plainly(lambda filter: Transforms(filter, Named(s.traits.name)))


@rule("happening", "transforms into <a_group>")
def transforms_into(s: Scope, group: Group) -> Happening:
    require(group.zone == "battlefield", "it is no permanent")
    into = group.filter(s)
    return plainly(lambda filter: Transforms(filter, into))


@rule("event", "you turn <subject> face up")
def you_turn_face_up(s: Scope, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    return (TurnsFaceUp(subject.filter, by_you=True),)


meanings("event", {"you foretell a card": (Foretells(),)})
