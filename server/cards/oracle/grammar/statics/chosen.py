"""Gaining "your choice of" an ability, being the chosen type or color, and "of the color of your choice"."""

from collections.abc import Callable
from typing import Final

from server.cards.notation.effects.linked_choices import Choose, OfChosenColor, OfChosenType
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import YOU
from server.cards.notation.statics.chosen import (
    AlsoTheChosenType,
    CreatureTypeOfYourChoice,
    GrantOneOf,
    OfChosenParity,
    TheChosenColor,
    TheChosenType,
)
from server.cards.oracle.grammar.effects.linked_choices import own_choice
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.parser.patterns import listing, meanings, rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.parts import Modification
from server.rules.effects.linked_choices import Choice

_IS: Final = "(is|are|become(s))"

listing("grantables_or", "grantable", "or")


@rule("predicate", "gain(s) [your choice of] <grantables_or>")
def gains_one_of(s: Scope, choices: tuple[tuple[Ability, ...], ...]) -> Modifications:
    keywords = tuple(each for group in choices for each in group if isinstance(each, Keyword))
    require(len(keywords) == len(choices), "they are no keywords")
    return (GrantOneOf(keywords),)


def _own(modification: Modification) -> Callable[[Scope], Modifications]:
    def build(s: Scope) -> Modifications:
        own_choice(s)
        return (modification,)

    return build


rule("predicate", f"{_IS} the chosen type")(_own(TheChosenType()))
rule("predicate", f"{_IS} the chosen [creature] type in addition to (its|their) other [creature|land] types")(
    _own(AlsoTheChosenType())
)
rule("predicate", f"{_IS} the chosen color")(_own(TheChosenColor()))
rule("predicate", f"{_IS} the chosen color in addition to (its|their) other colors")(_own(TheChosenColor(True)))
rule("predicate", "become(s) the creature type of your choice [<:in addition to its other types>]")(
    lambda _, as_well: (CreatureTypeOfYourChoice(as_well is not None),)
)

meanings("choice", {"odd or even": Choose("parity", among=("odd", "even"))})


@rule("suffix", "with [a] mana value(s) of the chosen (quality|parity|value)")
def of_the_chosen_parity(s: Scope) -> Filter:
    own_choice(s)
    return OfChosenParity()


@rule("suffix", "of the <:color|creature type> of your choice")
def of_your_choice(s: Scope, kind: Choice) -> Filter:
    require(s.actor is YOU and not s.targets, "it is unclear when the choice is made")
    s.picks += (Choose(kind),)
    return OfChosenColor() if kind == "color" else OfChosenType()
