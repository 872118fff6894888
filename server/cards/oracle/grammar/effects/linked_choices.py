"""607.2d: choosing a color or a type, and "of the chosen type"."""

from server.cards.notation.effects.linked_choices import (
    Choose,
    ChooseAsItEnters,
    ChooseName,
    OfChosenColor,
    OfChosenType,
)
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF
from server.cards.notation.words.english import COLOR_NAMES
from server.cards.oracle.grammar.effects.moves import ASIDE
from server.cards.oracle.parser.patterns import listing, meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.characteristics import BASIC_LAND_MANA, PERMANENT_TYPES
from server.rules.core.model.parts import Effect
from server.rules.core.subtypes import CREATURE_TYPES

rule("choice", "a <:color|creature type|basic land type|card type>")(lambda _, kind: Choose(kind))
rule("choice", "a color other than <color>")(lambda _, letter: Choose("color", COLOR_NAMES[letter]))
listing("subtypes_or", "subtype_word", "or")
rule("subtype_word", "<#subtype>")(lambda _, word: word)


@rule("choice", "<subtypes_or>")
def one_of_these_types(s: Scope, among: tuple[str, ...]) -> Choose:
    if CREATURE_TYPES.issuperset(among):
        return Choose("creature type", among=among)
    require(BASIC_LAND_MANA.keys() >= set(among), "they are no types of one kind")
    return Choose("basic land type", among=among)


@rule("action", "choose <choice>")
def choose(s: Scope, choice: Choose) -> Effect:
    if isinstance(choice, ChooseName):
        s.mention(Referent(SELF, None, frozenset({"name"}), ASIDE, by_pronoun=False))
    return choice


rule("static", "as <self> enters , choose <choice>")(lambda _, itself, choice: (ChooseAsItEnters(choice),))


def own_choice(s: Scope) -> None:
    require(not s.granted, "the choice was made for another object")


@rule("suffix", "of the chosen <:color|type|creature type>")
def of_the_chosen(s: Scope, what: str) -> Filter:
    own_choice(s)
    return OfChosenColor() if what == "color" else OfChosenType()


@rule("suffix", "of that <:color|type>")
def of_that(s: Scope, what: str) -> Filter:
    last = s.steps[-1] if s.steps else None
    require(isinstance(last, Choose) and last.kind.endswith(what), f'"that {what}" stands for nothing')
    return of_the_chosen(s, what)


rule("choice", "a card type other than <card_type>")(lambda _, word: Choose("card type", word))

meanings("choice", {"a permanent type": Choose("card type", among=tuple(sorted(map(str.lower, PERMANENT_TYPES))))})
listing("card_types_or", "card_type", "or")


@rule("choice", "<card_types_or>")
def one_of_these_card_types(s: Scope, among: tuple[str, ...]) -> Choose:
    require(len(among) > 2, "they may be two objects")
    return Choose("card type", among=among)
