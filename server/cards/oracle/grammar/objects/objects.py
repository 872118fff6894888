"""`object`: the objects that an effect is about. `recipient` may also be players."""

from dataclasses import replace
from itertools import pairwise
from typing import Final

from events.values import HIDDEN_ZONES, Zone
from server.cards.notation.effects.binding import Naming, Picked, Those
from server.cards.notation.objects.filters import CARD, CREATURE, OTHER, PLANESWALKER, ControlledBy, Type
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.qualities import Besides
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    IT,
    OPPONENTS,
    OTHER_ONE,
    SELF,
    YOU,
    Host,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import Targeted
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.objects.kinds import Noun
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.model.parts import Effect, Number, Selector, Target

_SELVES: Final = (
    "creature|artifact|enchantment|land|permanent|planeswalker|spell|card|token|Aura|Equipment|Vehicle|Saga|Spacecraft"
)
_HOSTS: Final = "creature|land|artifact|enchantment|permanent|planeswalker|Forest|Island|Mountain|Plains|Swamp"

same("object", "<single>", "<targets>", "<everything>", "<those>")
same("single", "<self>", "<host>", "<that>")
same("object's", "<single> 's", "<targets> 's")


@rule("self", f"this ({_SELVES})")
def itself(s: Scope) -> Referent:
    return s.mention(s.itself)


@rule("self", "~")
def by_its_name(s: Scope) -> Referent:
    if s.granted and (grantor := next((each for each in s.mentions if "grantor" in each.nouns), None)):
        return s.mention(grantor)
    require(not s.granted, "a granted ability names the card that grants it")  # 201.5a
    return itself(s)


@rule("single", "this (card|creature) from your <:graveyard|hand>", "~ from your <:graveyard|hand>")
def itself_in(s: Scope, zone: Zone) -> Referent:
    """113.6m: an ability that moves its own card out of a zone works there."""
    if s.itself.zone == zone:
        return s.mention(s.itself)
    require(s.itself.current is SELF and s.itself not in s.mentions, "it is in two zones")
    s.zone = zone
    return s.update(s.itself, replace(s.itself, zone=zone))


@rule("host", f"<:enchanted|equipped> <:{_HOSTS}>")
def host(s: Scope, how: str, noun: str) -> Referent:
    # What has a granted ability is not known, and may well be attached.
    attaches = s.granted or ("Aura" if how == "enchanted" else "Equipment") in s.itself.nouns
    require(attaches, "it is attached to nothing")
    for each in s.mentions:
        if "host" in each.nouns:
            return s.mention(each)
    return s.mention(named(Host(f"{how} {noun}"), noun, "permanent", "host", *["land"] * noun[0].isupper()))


@rule("that", "<#it>")
@rule("object's", "<#its>")
def it(s: Scope, word: str) -> Referent:
    """ "He" and "she" are always the card itself."""
    if word.lower() in ("it", "its"):
        return s.pronoun()
    require("Legendary" in s.traits.supertypes and not s.granted, "a pronoun stands for nothing")
    return itself(s)


@rule("that", "that <:card|spell>")
def that_card(s: Scope, noun: str) -> Referent:
    return s.that(noun)


@rule("that", "(that|the) <noun>")
def that(s: Scope, noun: Noun) -> Referent:
    require(not noun.plural, "numbers disagree")
    rivals = [each.known for each in s.mentions if noun.word in each.nouns]
    thing = s.that(noun.word)
    either = thing.known is IT and any(isinstance(each, Remembered) and each.name == OTHER_ONE.name for each in rivals)
    require(not either, f'"that {noun.word}" could be either of two')
    return thing


rule("that", "that <noun> or <noun>")(lambda s, first, second: s.that(first.word, second.word))
rule("those", "them", "they", "each of them")(lambda s: the_same(s, s.pronoun(plural=True)))
rule("those", "[each of] those <:cards|spells>")(lambda s, noun: the_same(s, s.that(noun[:-1], plural=True)))
rule("those", "[each of] those <noun>")(lambda s, noun: the_same(s, s.that(noun.word, plural=True)))


def the_same(s: Scope, things: Referent) -> Referent:
    """A description may fit other objects by now."""
    if not isinstance(things.current, Each):
        require(not any(isinstance(each, Each) for each in getattr(things.current, "selectors", ())), "they may differ")
        return things
    those = Those(s.new_name("").name, "those", group=things.current)
    return s.update(things, replace(things, known=those, current=those))


@rule("everything", "[all] <group>")
def all_that_fit(s: Scope, group: Group) -> Referent:
    require(group.plural, "numbers disagree")
    return s.mention(group.referent(_public(group.each(s)), plural=True))


@rule("everything", "each <group>")
def each_that_fits(s: Scope, group: Group) -> Referent:
    require(not group.plural, "numbers disagree")
    return s.mention(group.referent(_public(group.each(s)), plural=True))


def _public(among: Each) -> Each:
    require(among.zone not in HIDDEN_ZONES or among.filter is CARD, "it looks at hidden cards")
    return among


meanings("how_many", {"any number of": (ANY_NUMBER, True)})
rule("how_many", "[<:up to>] (<spelled>|<x>)")(lambda _, up_to, count: (count, up_to is not None))


@rule("targets", "[<:another>] target <group>")
def one_target(s: Scope, another: str | None, group: Group) -> Referent:
    return targets(s, (1, False), another, group)


@rule("targets", "[each of] <how_many> [<:other>] target <group>")
def targets(s: Scope, how_many: tuple[Number, bool], other: str | None, group: Group) -> Referent:
    count, up_to = how_many
    require(group.plural == (count != 1) and not group.joined and not group.other, "numbers disagree")
    require(group.zone not in HIDDEN_ZONES, "it targets a hidden card")
    require(count == 1 or group.whose is not OPPONENTS, "the targets may have to share a graveyard")
    earlier = other is not None and any(_was_targeted(each, group) for each in s.mentions)
    among = replace(group, other=other is not None and not earlier).each(s)
    return s.mention(group.referent(s.target(Targeted(among, None, count, up_to, earlier)), plural=count != 1))


def _was_targeted(thing: Referent, group: Group) -> bool:
    """Targets are chosen before anything moves."""
    while thing.before is not None:
        thing = thing.before
    return isinstance(thing.known, Target) and group.overlaps(thing)


@rule("picked", "<some> [<:at random|of their choice|of your choice>]")
def picked(s: Scope, some: Some, how: str | None) -> Referent:
    group, count, up_to = some
    who = YOU if how == "of your choice" else s.actor
    among = group.each(s)
    require(among.zone != "library" and (among.zone != "hand" or among.whose is who), "it picks among hidden cards")
    choice = Picked(s.new_name("").name, among, count, up_to, who, how == "at random")
    s.picks += (choice,)
    return s.mention(group.referent(choice, plural=count != 1))


same("objects", "<object>", "<picked>")
listing("objects_and", "object", "and")


def _may_except(first: Selector, second: Selector) -> bool:
    """In "creatures other than this one and that one", the second is left out too, and is no further subject."""
    nodes = list(first.walk()) if isinstance(first, Each) else []
    return any(isinstance(each, Besides) for each in nodes) or (OTHER in nodes and not isinstance(second, Each))


@rule("objects", "<objects_and>", weak=True)
def together(s: Scope, things: tuple[Referent, ...]) -> Referent:
    require(len({each.zone for each in things}) == 1, "they are in different zones")
    groups = [each.known for each in things if isinstance(each.known, Each)]
    controlled = [any(isinstance(node, ControlledBy) for node in group.walk()) for group in groups]
    require(not any(controlled[1:]) or all(controlled), "it is unclear what a suffix belongs to")
    for first, second in pairwise(each.known for each in things):
        require(not _may_except(first, second), 'it is unclear where "other than" ends')
    current = None if any(each.current is None for each in things) else Together(tuple(each.now for each in things))
    nouns = frozenset[str]().union(*(each.nouns for each in things))
    return s.mention(Referent(Together(tuple(each.known for each in things)), current, nouns, things[0].zone, True))


same("recipient", "<object>", "<player>", "<any_target>")


@rule("any_target", "any [<:other>] target", "<:another> target")
def anything(s: Scope, other: str | None) -> Referent:
    return any_targets(s, (1, False), other)


@rule("any_target", "each of <how_many> [<:other>] targets")
def any_targets(s: Scope, how_many: tuple[Number, bool], other: str | None) -> Referent:
    """115.4."""
    require(other is None or s.targets or s.mentions[-1:] == (s.itself,), 'it is unclear what "other" leaves out')
    among = Each(OTHER & (CREATURE | PLANESWALKER) if other and not s.targets else CREATURE | PLANESWALKER)
    target = s.target(Targeted(among, EACH_PLAYER, *how_many, another=bool(other and s.targets)))
    return s.mention(named(target, "permanent", "player", "creature", "planeswalker", plural=how_many[0] != 1))


@rule("any_target", "target <:player|opponent> or <:planeswalker|creature>")
def player_or_permanent(s: Scope, player: str, noun: str) -> Referent:
    target = Targeted(Each(Type(noun.title())), OPPONENTS if player == "opponent" else EACH_PLAYER)
    return s.mention(named(s.target(target), "player", "permanent", noun))


rule("any_target", "target <:creature> or <:player>")(lambda s, noun, player: player_or_permanent(s, player, noun))
rule("any_target", "that (permanent|creature) or player", "that player or planeswalker")(
    lambda s: s.that("player", "permanent")
)


@rule("action", "choose(s) <objects>")
def choose(s: Scope, thing: Referent) -> Effect:
    require(isinstance(thing.known, Target | Picked), "there is nothing to choose")
    return Naming(thing.known)


rule("action", "choose <&other_player>")(lambda s, who: choose(s, who.read(s)))
rule("that", "the chosen <noun>")(that)


def blur(s: Scope) -> None:
    """Until something is named again, "it" stands for nothing. "That creature" still does."""
    others = (each for each in s.mentions if each is not s.itself)
    s.mentions = tuple(each if each.is_player else replace(each, by_pronoun=False) for each in others)
