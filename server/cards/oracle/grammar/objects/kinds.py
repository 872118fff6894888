"""`kind`: the adjectives and nouns that say what an object is, as in "nonblack artifact creature"."""

from functools import reduce
from operator import and_, or_
from typing import Final, NamedTuple

from server.cards.notation.objects.filters import (
    ARTIFACT,
    CREATURE,
    ENCHANTMENT,
    INSTANT,
    LAND,
    PERMANENT,
    PLANESWALKER,
    SORCERY,
    Color,
    Subtype,
    Supertype,
    Type,
)
from server.cards.notation.objects.matching import Filter, Not
from server.cards.notation.objects.qualities import TOKEN, ColorCount, Is
from server.cards.notation.words.english import COLOR_NAMES, pluralised
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.cards.oracle.parser.tokens import SINGULARS

_TYPES: Final = {
    "artifact": ARTIFACT,
    "creature": CREATURE,
    "enchantment": ENCHANTMENT,
    "instant": INSTANT,
    "land": LAND,
    "planeswalker": PLANESWALKER,
    "sorcery": SORCERY,
    "battle": Type("Battle"),
}
_SUPERTYPES: Final = {name.lower(): Supertype(name) for name in ("Basic", "Legendary", "Snow")}


class Noun(NamedTuple):
    word: str
    filter: Filter
    plural: bool = False


class Kind(NamedTuple):
    """One of the alternatives in "artifact or tapped creature"."""

    adjectives: tuple[Filter, ...]
    nouns: tuple[Noun, ...]

    @property
    def filter(self) -> Filter:
        return all_of(*self.adjectives, *(noun.filter for noun in self.nouns))


def all_of(*filters: Filter) -> Filter:
    return reduce(and_, filters)


def any_of(*filters: Filter) -> Filter:
    return reduce(or_, filters)


meanings("color", {name: letter for letter, name in COLOR_NAMES.items()})
meanings("card_type", {word: word for word in _TYPES})
meanings("noun", {word: Noun(word, filter) for word, filter in _TYPES.items()})
meanings("noun", {pluralised(word): Noun(word, filter, True) for word, filter in _TYPES.items()})
meanings("noun", {"permanent": Noun("permanent", PERMANENT), "permanents": Noun("permanent", PERMANENT, True)})
meanings("noun", {"token": Noun("token", TOKEN), "tokens": Noun("token", TOKEN, True)})
rule("noun", "<#subtype>")(lambda _, name: Noun(name, Subtype(name)))


@rule("noun", "<#subtypes>")
def subtypes(s: Scope, plural: str) -> Noun:
    name = SINGULARS.get(plural, plural)
    return Noun(name, Subtype(name), True)


rule("nouns", "<noun>")(lambda _, noun: (noun,))


@rule("nouns", "<noun> <nouns>")
def nouns(s: Scope, first: Noun, rest: tuple[Noun, ...]) -> tuple[Noun, ...]:
    require(not first.plural, "a plural comes too soon")
    return first, *rest


rule("quality", "<color>")(lambda _, letter: Color(letter))
meanings("quality", {word: ColorCount(word) for word in ("colorless", "monocolored", "multicolored")})
meanings(
    "quality", {word: Is(word) for word in ("tapped", "untapped", "attacking", "blocking", "blocked", "unblocked")}
)
meanings("quality", _SUPERTYPES)
meanings("quality", {f"non{word}": ~filter for word, filter in (_TYPES | _SUPERTYPES | {"token": TOKEN}).items()})
meanings("quality", {f"non{name}": ~Color(letter) for letter, name in COLOR_NAMES.items()})
rule("quality", "<#non-subtype>")(lambda _, word: ~Subtype(word[4:]))

listing("qualities_or", "quality", "(or|and/or)")
same("adjective", "<quality>")
rule("adjective", "<qualities_or>")(lambda _, qualities: any_of(*qualities))
rule("adjectives", "<adjective>")(lambda _, adjective: (adjective,))
rule("adjectives", "<adjective> <adjectives>")(lambda _, first, rest: (first, *rest))


@rule("adjectives", "<quality> , <adjectives>")
def exclusions(s: Scope, first: Filter, rest: tuple[Filter, ...]) -> tuple[Filter, ...]:
    require(isinstance(first, Not) and isinstance(rest[0], Not), "a comma stands between adjectives")
    return first, *rest


rule("kind", "[<adjectives>] <nouns>")(lambda _, adjectives, nouns: Kind(adjectives or (), nouns))
listing("kinds_or", "kind", "(or|and/or)")
listing("kinds_and", "kind", "and")


def alternatives(kinds: tuple[Kind, ...]) -> Filter:
    """Works out which words all the alternatives share."""
    first, *rest = kinds
    last = kinds[-1]
    if len(last.nouns) > 1 and all(len(kind.nouns) == 1 for kind in kinds[:-1]):
        # "Elf or Goblin creature"
        own = tuple(Kind(kind.adjectives, kind.nouns[:1]) for kind in kinds)
        if all(kind.nouns[0].word[0].isupper() for kind in kinds):
            return all_of(alternatives(own), *(noun.filter for noun in last.nouns[1:]))
    require(len({len(kind.nouns) for kind in kinds}) == 1, "it is unclear which nouns are shared")
    if not first.adjectives or all(kind.adjectives for kind in rest):
        return any_of(*(kind.filter for kind in kinds))
    require(not any(kind.adjectives for kind in rest), "it is unclear which adjectives are shared")
    if len({kind.nouns[-1].word[0].isupper() for kind in kinds}) > 1:
        require(first.adjectives == (_SUPERTYPES["basic"],), "it is unclear which adjectives are shared")
        return any_of(*(kind.filter for kind in kinds))
    return all_of(*first.adjectives, any_of(*(Kind((), kind.nouns).filter for kind in kinds)))
