"""`group`: a whole description, as in "other creature cards with flying in your graveyard"."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from events.values import Zone
from server.cards.notation.objects.filters import CARD, OTHER, SPELL, THIS, YOURS, ControlledBy
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Among, Besides, Measuring, WithKeyword
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, SELF
from server.cards.notation.objects.relations import AttachedToSome
from server.cards.notation.objects.targets import Targeting
from server.cards.notation.values.amounts import Count
from server.cards.oracle.grammar.objects.kinds import Kind, all_of, alternatives, any_of
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.values.numbers import that_much
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.parts import Number, Selector
from server.rules.core.subtypes import CREATURE_TYPES, LAND_TYPES

_HEADS: Final = {"card": CARD, "spell": SPELL}
_ONLY_CREATURES_HAVE: Final = ("power", "toughness")


@dataclass(frozen=True, slots=True)
class Group:
    """`zone` is None for a card that is said to be nowhere, as in a search. `joined` kinds have "and" between them.

    `plain` is the filter without the word "other", whose meaning depends on where the group stands.
    """

    plain: Filter
    nouns: frozenset[str]
    plural: bool
    zone: Zone | None = "battlefield"
    whose: Selector = EACH_PLAYER
    other: bool = False
    joined: bool = False

    def filter(self, s: Scope) -> Filter:
        return self._other(s) & self.plain if self.other else self.plain

    def each(self, s: Scope) -> Each:
        if self.zone is None:
            raise Unreadable("it does not say where the cards are")
        return Each(self.filter(s), self.zone, self.whose)

    def referent(self, selector: Selector, *, plural: bool) -> Referent:
        return Referent(selector, selector, self.nouns, self.zone, plural)

    def overlaps(self, thing: Referent) -> bool:
        if thing.current is None or thing.zone != self.zone:
            return False
        mine, its = self.nouns - {"permanent", "card"}, thing.nouns - {"permanent", "card"}
        return not mine or not its or not mine.isdisjoint(its)

    def _as_found(self, thing: Referent) -> Referent:
        """Targets are chosen before a card leaves their zone."""
        before = thing.before
        return before if before is not None and before.zone == self.zone else thing

    def _other(self, s: Scope) -> Filter:
        itself = self._as_found(s.itself)
        things = s.mentions if self.zone == "battlefield" else map(self._as_found, s.mentions)
        rivals = [each for each in things if self.overlaps(each)]
        if not rivals or rivals[-1] in (s.itself, itself):
            require(not s.is_spell or self.zone != "battlefield", 'it is unclear what "other" leaves out')
            return OTHER if itself.current is None or itself.current is SELF else Besides(itself.current)
        require(len(rivals) == 1 and not self.overlaps(s.itself), 'it is unclear what "other" leaves out')
        return Besides(rivals[0].now)


class Head(NamedTuple):
    """The words up to the last noun. With several `kinds`, some suffixes belong to the last alone."""

    group: Group
    kinds: tuple[Kind, ...] = ()


def _head(kinds: tuple[Kind, ...], last: str | None, *, joined: bool = False) -> Head:
    filter = kinds[0].filter if len(kinds) == 1 else alternatives(kinds)
    words = {noun.word for kind in kinds for noun in kind.nouns}
    words |= {"creature"} if words & CREATURE_TYPES or "outlaw" in words else {"land"} if words & LAND_TYPES else set()
    plural = kinds[-1].nouns[-1].plural
    require(all(kind.nouns[-1].plural == plural for kind in kinds) or len(kinds[-1].nouns) > 1, "numbers disagree")
    if last is None:
        require(words.isdisjoint({"instant", "sorcery"}), "an instant or sorcery is no permanent")
        return Head(Group(filter, frozenset({*words, "permanent"}), plural, joined=joined), kinds)
    require(not plural, "a plural comes too soon")
    return Head(replace(bare_head((filter,), last, words).group, joined=joined), kinds)


def bare_head(filters: tuple[Filter, ...], last: str, words: Iterable[str] = ()) -> Head:
    noun = last.removesuffix("s")
    zone: Zone | None = "stack" if noun == "spell" else None
    return Head(Group(all_of(*filters, _HEADS[noun]), frozenset({*words, noun}), last != noun, zone))


_LAST: Final = "<:card|cards|spell|spells>"
rule("head", f"<kind> [{_LAST}]")(lambda _, kind, last: _head((kind,), last))
rule("head", f"<kinds_or> [{_LAST}]")(lambda _, kinds, last: _head(kinds, last))
rule("head", f"<kinds_and> [{_LAST}]")(lambda _, kinds, last: _head(kinds, last, joined=True))
rule("head", f"[<adjectives>] {_LAST}")(lambda _, adjectives, last: bare_head(adjectives or (), last))

rule("suffixes", "<suffix>")(lambda _, suffix: (suffix,))


@rule("suffixes", "<suffix> <suffixes>")
def in_a_row(s: Scope, first: Filter, rest: tuple[Filter, ...]) -> tuple[Filter, ...]:
    counted = [each.group for each in first.walk() if isinstance(each, Count)]
    require(rest[0] is not YOURS or all(YOURS in each.walk() for each in counted), "it says which are counted")
    # In "that targets a creature you control", the last two words belong to the nearer noun.
    inner = (
        first.permanent if isinstance(first, Targeting) else first.host if isinstance(first, AttachedToSome) else THIS
    )
    open_ended = inner is not THIS and not any(isinstance(each, ControlledBy | Among) for each in inner.walk())
    require(not (open_ended and rest[0] is YOURS), "it says whose the nearer one is")
    return (first, *rest)


rule("zone", "<player's> <:graveyard|hand|library>")(lambda _, who, zone: (zone, one(who)))
meanings("zone", {"(a graveyard|graveyards|all graveyards|each graveyard)": ("graveyard", EACH_PLAYER)})
meanings("zone", {"(an opponent's graveyard|your opponents' graveyards)": ("graveyard", OPPONENTS)})
meanings("zone", {"exile": ("exile", EACH_PLAYER)})
same("place", "(in|from) <zone>")
meanings("place", {"on the battlefield": ("battlefield", EACH_PLAYER)})


@rule("group", "[<:other>] <head> [<suffixes>]")
def described(s: Scope, other: str | None, head: Head, suffixes: tuple[Filter, ...] | None) -> Group:
    group, kinds = head
    filter = group.plain
    for suffix in suffixes or ():
        if len(kinds) > 1 and _is_about_creatures(suffix) and not all(map(_is_creature, kinds)):
            # "artifact, enchantment, or creature with flying"
            unshared = (
                filter is group.plain and not any(kind.adjectives for kind in kinds) and group.zone == "battlefield"
            )
            require(unshared and _is_creature(kinds[-1]), "it is unclear what a suffix belongs to")
            filter = any_of(*(kind.filter for kind in kinds[:-1]), kinds[-1].filter & suffix)
        else:
            filter &= suffix
    return replace(group, plain=filter, other=other is not None)


@rule("group", "[<:other>] <head> [<suffixes>] <place> [<suffixes>]")
def placed(
    s: Scope,
    other: str | None,
    head: Head,
    before: tuple[Filter, ...] | None,
    place: tuple[Zone, Selector],
    after: tuple[Filter, ...] | None,
) -> Group:
    group, (zone, whose) = described(s, other, head, (*(before or ()), *(after or ()))), place
    require(group.zone == ("battlefield" if zone == "battlefield" else None), f"that cannot be in the {zone}")
    return replace(group, zone=zone, whose=whose)


def _is_about_creatures(suffix: Filter) -> bool:
    nodes = suffix.walk()
    return any(
        isinstance(n, WithKeyword) or (isinstance(n, Measuring) and n.measure in _ONLY_CREATURES_HAVE) for n in nodes
    )


def _is_creature(kind: Kind) -> bool:
    return any(noun.word == "creature" or noun.word in CREATURE_TYPES for noun in kind.nouns)


@rule("a_group", "(a|an) <group>")
def a_group(s: Scope, group: Group) -> Group:
    require(not group.plural and not group.joined, "numbers disagree")
    return group


rule("a_group", "another <group>")(lambda s, group: replace(a_group(s, group), other=True))


class Some(NamedTuple):
    """A number of objects that fit a description, as in "up to two lands"."""

    group: Group
    number: Number = 1
    up_to: bool = False


rule("some", "<a_group>")(lambda _, group: Some(group))
rule("some", "any number of <group>")(lambda _, group: Some(group, ANY_NUMBER, True))


@rule("some", "[<:up to>] (<spelled>|<x>|<that_many>) <group>")
def several(s: Scope, up_to: str | None, count: Number, group: Group) -> Some:
    require(group.plural == (count != 1) and not group.joined, "numbers disagree")
    return Some(group, count, up_to is not None)


rule("that_many", "that many")(that_much)


@rule("some", "<a_group> or <a_group>", weak=True)
def one_of_either_kind(s: Scope, first: Group, second: Group) -> Some:
    require(first.zone == second.zone == "battlefield", "they are no permanents")
    shared = any(each.role == "suffix" for each in second.plain.walk() if isinstance(each, Filter))
    require(not shared, "it is unclear what a suffix belongs to")
    return Some(Group(first.filter(s) | second.filter(s), first.nouns & second.nouns, False))
