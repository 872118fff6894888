"""`joint`: several cards that are chosen together, with what must hold of them all."""

from typing import NamedTuple

from events.values import Zone
from server.cards.notation.effects.binding import Naming, Picked
from server.cards.notation.effects.choices.together import DifferentNames, EveryKind, OneOfEach
from server.cards.notation.effects.piles import Remaining, Within
from server.cards.notation.objects.filters import CARD, Type
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.joint_limits import Jointly
from server.cards.notation.objects.matching import Filter
from server.cards.oracle.grammar.effects.moves import exile_it
from server.cards.oracle.grammar.effects.piles import discard_these, keep_rest, meant_pile
from server.cards.oracle.grammar.effects.sacrificing import sacrifice_it
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.parser.patterns import listing, meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.model.characteristics import PERMANENT_TYPES
from server.rules.core.model.parts import Effect, Selector


class Joint(NamedTuple):
    some: Some
    jointly: Jointly | None = None


meanings("jointly", {"(with different names|that each have different names)": DifferentNames()})


@rule("joint", "<some> <jointly>")
def some_jointly(s: Scope, some: Some, jointly: Jointly) -> Joint:
    require(some.group.zone is None and not some.group.other and some.number != 1, "they are no cards")
    return Joint(some, jointly)


listing("one_and_one", "a_group", "and")
listing("one_or_both", "a_group", "and/or")


def one_of_each(groups: tuple[Group, ...]) -> Joint:
    require(all(each.zone is None and not each.other for each in groups), "they are no cards")
    cards = Group(CARD, frozenset({"card"}), plural=True, zone=None)
    return Joint(Some(cards, len(groups), True), OneOfEach(tuple(each.plain for each in groups)))


rule("joint", "<one_or_both>")(lambda _, groups: one_of_each(groups))


def _pick(s: Scope, joint: Joint, among: Each) -> Picked:
    some, jointly = joint
    require(some.up_to, "so many might not go together")
    choice = Picked(s.new_name("").name, among, some.number, True, s.actor, jointly=jointly)
    s.picks += (choice,)
    return choice


@rule("from_pile", "<joint> <of_the_pile>")
def from_the_pile(s: Scope, joint: Joint, how: str) -> Referent:
    rest, zone, seen = meant_pile(s, how)
    choice = _pick(s, joint, Within(joint.some.group.plain, zone, these=rest))
    keep_rest(s, Remaining(rest, choice.name), zone, seen=seen)
    return s.mention(named(choice, *joint.some.group.nouns, zone=zone, plural=True))


@rule("movable", "<joint> from <zone>")
def from_a_zone(s: Scope, joint: Joint, place: tuple[Zone, Selector]) -> Referent:
    zone, whose = place
    require(zone != "library" and (zone != "hand" or whose is s.actor), "it picks among hidden cards")
    choice = _pick(s, joint, Each(joint.some.group.plain, zone, whose))
    return s.mention(named(choice, *joint.some.group.nouns, zone=zone, plural=True))


@rule("action", "choose(s) <one_and_one> from among [the] <group>")
def one_of_every_kind(s: Scope, kinds: tuple[Group, ...], group: Group) -> Effect:
    require(all(each.zone == "battlefield" and not each.other for each in kinds), "they are no permanents")
    return _every_kind(s, tuple(each.plain for each in kinds), group)


rule("action", "choose(s) from among [the] <group> <one_and_one>")(
    lambda s, group, kinds: one_of_every_kind(s, kinds, group)
)
rule("action", "choose(s) <a_group> of each permanent type")(
    lambda s, group: _every_kind(s, tuple(map(Type, sorted(PERMANENT_TYPES))), group)
)


def _every_kind(s: Scope, kinds: tuple[Filter, ...], group: Group) -> Effect:
    require(group.zone == "battlefield", "they are no permanents")
    choice = _pick(s, Joint(Some(group, len(kinds), True), EveryKind(kinds)), group.each(s))
    s.mention(group.referent(choice, plural=True))
    return Naming(choice)


def _not_chosen(s: Scope, zone: Zone) -> Referent:
    """The rest of what the last choice was made among."""
    choices = [each.current for each in s.mentions if isinstance(each.current, Picked)]
    require(len(choices) == 1 and type(choices[0].among) is Each, 'it is unclear what "the rest" is')
    require(choices[0].among.zone == zone, f"they are not in the {zone}")
    return named(Remaining(choices[0].among, choices[0].name), zone=zone, plural=True)


rule("action", "sacrifice(s) the rest")(lambda s: sacrifice_it(s, _not_chosen(s, "battlefield")))
rule("action", "discard(s) the rest")(lambda s: discard_these(s, _not_chosen(s, "hand")))


rule("action", "exile(s) the rest")(lambda s: exile_it(s, _not_chosen(s, "graveyard"), None))
