"""609.7, 615.1: which damage a replacement or prevention effect is about."""

from server.cards.notation.effects.linked_choices import WithChosenName
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.damage_sources import (
    ANY_SOURCE,
    ChosenSource,
    OfAChosenColor,
    SourceIn,
    TheSource,
)
from server.cards.notation.objects.filters import OPPOSING, OTHER, PERMANENT, YOURS, ControlledBy, Type
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.likeness import Parity
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    OPPONENTS,
    YOU,
    Players,
    Together,
)
from server.cards.notation.replacements.damage import Shared, WhichDamage
from server.cards.notation.replacements.would import ITS_OBJECT, ITS_PLAYER, ITS_SOURCE, Only
from server.cards.notation.values.amounts import THAT_MUCH
from server.cards.notation.values.conditions import Compares
from server.cards.oracle.grammar.effects.linked_choices import of_the_chosen
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import all_of, alternatives
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.replacements.would import Expected
from server.cards.oracle.grammar.triggers.triggers import remembers
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, named_player, require
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Selector
from server.rules.core.subtypes import CREATURE_TYPES

Damages = tuple[WhichDamage, ...]


@rule("shielded", "<recipients>")
def shielded(s: Scope, recipients: tuple[Referent, ...]) -> Selector:
    to = tuple(each.within("battlefield", None) for each in recipients)
    return to[0] if len(to) == 1 else Together(to)


meanings("shielded", {"(players|a player)": EACH_PLAYER, "an opponent": OPPONENTS})
meanings("shielded", {"a permanent or player": Together((Each(PERMANENT), EACH_PLAYER))})
meanings("shielded", {"an opponent or a permanent an opponent controls": Together((OPPONENTS, Each(OPPOSING)))})


@rule("shielded", "<a_group>")
def any_that_fits(s: Scope, group: Group) -> Selector:
    return shielded(s, (group.referent(group.each(s), plural=True),))


rule("shielded", "you or <a_group>")(lambda s, group: Together((YOU, any_that_fits(s, group))))

rule("source_quality", "<adjective>")(lambda _, adjective: adjective)
rule("source_quality", "<kind>")(lambda _, kind: kind.filter)
rule("source_quality", "<kinds_or>")(lambda _, kinds: alternatives(kinds))
rule("source_quality", "<quality> or <noun>")(lambda _, quality, noun: quality | noun.filter)
rule("source_holder", "of the chosen <:color|type>")(of_the_chosen)
rule("source_holder", "you control of the chosen <:color|type>")(lambda s, what: YOURS & of_the_chosen(s, what))
meanings("source_holder", {"you control": YOURS, "you don't control": ~YOURS})
meanings("source_holder", {"(an opponent controls|your opponents control)": OPPOSING})


@rule("damager", "[a|an|any] [<source_quality>] source(s) [<source_holder>]")
def any_source(s: Scope, quality: Filter | None, holder: Filter | None) -> Filter:
    return all_of(*(each for each in (quality, ANY_SOURCE, holder) if each is not None))


rule("damager", "(a|any) source <source_holder> with an <:odd|even> mana value")(
    lambda s, holder, word: any_source(s, None, holder) & Parity(word == "odd")
)
rule("damager", "another [<source_quality>] source [<source_holder>]")(lambda s, *parts: OTHER & any_source(s, *parts))
rule("damager", "(a|an) [<source_quality>] source of your choice [<source_holder>]")(
    lambda s, *parts: ChosenSource(any_source(s, *parts))
)
meanings("damager", {"sources of the color of your choice": OfAChosenColor()})
rule("damager", "<single>", "<targets>", "<those>")(lambda _, thing: TheSource(thing.known))


@rule("damager", "<a_group>")
def any_of_them(s: Scope, group: Group) -> Filter:
    if group.zone not in ("battlefield", "stack"):
        raise Unreadable("it is neither a permanent nor a spell")
    return SourceIn(group.filter(s), group.zone)


@rule("damager", "<group>")
def all_of_them(s: Scope, group: Group) -> Filter:
    require(group.plural, "numbers disagree")
    return any_of_them(s, group)


def _damage(s: Scope, combat: bool | None, to: Selector | None = None, by: Filter | None = None) -> Damages:
    require(combat or by is None or remembers(by), "the source may have left")
    return (WhichDamage(combat, to, by),)


def _by_first(s: Scope, combat: bool | None, by: Filter, to: Selector | None = None) -> Damages:
    return _damage(s, combat, to, by)


def _both_ways(s: Scope, combat: bool | None, thing: Referent) -> Damages:
    by = SourceIn(thing.known.filter, "battlefield") if type(thing.known) is Each else TheSource(thing.known)
    return WhichDamage(combat, thing.permanent), _damage(s, combat, None, by)[0]


rule("some_damage", "<damage_kind> that would be dealt [to <shielded>] [by <damager>]")(_damage)
rule("some_damage", "<damage_kind> [that] <damager> would deal [to <shielded>]")(_by_first)
rule("some_damage", "<damage_kind> that would be dealt to and dealt by <object>")(_both_ways)
same("damage_this_turn", "<some_damage> this turn")
rule("damage_this_turn", "<damage_kind> that would be dealt this turn to <shielded> [by <damager>]")(_damage)
rule("damage_this_turn", "<damage_kind> that would be dealt [to <shielded>] this turn by <damager>")(_damage)


rule("damage_this_turn", "<damage_kind> [that] <damager> would deal this turn to <shielded>")(_by_first)


def _nouns(node: Node | None) -> set[str]:
    """The words by which "that ..." finds what fits it."""
    types = [each for each in node.walk() if isinstance(each, Type)] if node else []
    return {each.name.lower() for each in types} | {"creature" for each in types if each.name in CREATURE_TYPES}


def damage_event(damage: WhichDamage, size: Limit | None = None) -> Expected:
    """Where it has both a source and a recipient, neither is "it"."""
    parts = damage.to.selectors if isinstance(damage.to, Together) else (damage.to,)
    players = any(isinstance(each, Players) for each in parts)
    objects = any(isinstance(each, Each) for each in parts)
    taken, dealing = _nouns(damage.to), _nouns(damage.by) if isinstance(damage.by, SourceIn) else set()
    about = [named(ITS_SOURCE, "source", *dealing - taken, by_pronoun=False)]
    if players and not objects:
        about.append(named_player(ITS_PLAYER))
    elif objects and all(isinstance(each, Each) for each in parts):
        about.append(named(ITS_OBJECT, "permanent", *taken - dealing, by_pronoun=damage.by is None))
    event = damage if size is None else Only(damage, Compares(THAT_MUCH, size))
    return Expected(event, tuple(about), None, "deal", "damage")


rule("sized_damage", "[<limit>] <damage_kind>")(lambda _, size, combat: (combat, size))
rule("sized_damage", "an amount of <damage_kind> <limit>")(lambda _, combat, size: (combat, size))


@rule("plain_would", "<damager> would deal <sized_damage> [to <shielded>]")
def would_deal(s: Scope, by: Filter, damage: tuple[bool | None, Limit | None], to: Selector | None) -> Expected:
    return damage_event(_damage(s, damage[0], to, by)[0], damage[1])


rule("plain_would", "<damage_kind> would be dealt to <shielded>")(
    lambda _, combat, to: damage_event(WhichDamage(combat, to))
)
rule("plain_would", "<single> would be dealt <damage_kind>")(
    lambda _, thing, combat: damage_event(WhichDamage(combat, thing.permanent))
)


@rule("shielded", "you and/or <everything>")
def you_and_yours(s: Scope, things: Referent) -> Selector:
    require(YOURS in things.permanent.walk(), "another player would share the shield")
    return Shared((YOU, things.permanent))


rule("shielded", "<self> and/or you")(lambda _, itself: Shared((itself.permanent, YOU)))
rule("shielded", "any <group>")(any_that_fits)
meanings("shielded", {"a player or battle": Together((EACH_PLAYER, Each(Type("Battle"))))})
rule("shielded", "<other_player> or a permanent (they control|that player controls)")(
    lambda _, who: Together((one(who), Each(PERMANENT & ControlledBy(one(who)))))
)
rule("damager", "<a_group> of your choice [<suffixes>]", weak=True)(
    lambda s, group, more: ChosenSource(all_of(any_of_them(s, group), *(more or ())))
)
rule("damager", "<source_quality> sources and <source_quality> sources")(
    lambda _, first, second: (first | second) & ANY_SOURCE
)
rule("damager", "<a_group> or <a_group>", weak=True)(
    lambda s, first, second: any_of_them(s, first) | any_of_them(s, second)
)
meanings("source_holder", {"with the chosen name": WithChosenName()})
