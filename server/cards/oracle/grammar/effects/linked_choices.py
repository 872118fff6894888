"""607.2d: choosing a color or a type, and "of the chosen type"."""

from server.cards.notation.effects.linked_choices import Choose, ChooseAsItEnters, OfChosenColor, OfChosenType
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import COLOR_NAMES
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require

rule("choice", "a <:color|creature type|basic land type>")(lambda _, kind: Choose(kind))
rule("choice", "a color other than <color>")(lambda _, letter: Choose("color", COLOR_NAMES[letter]))
rule("action", "choose <choice>")(lambda _, choice: choice)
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
