"""113.6b: abilities that say that they work while their card is in a graveyard."""

from typing import Final

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Both, Compares, Matches
from server.cards.notation.values.whereabouts import CardsAbove, StillThere
from server.cards.oracle.grammar.lines.abilities import activated_ability, triggered
from server.cards.oracle.grammar.lines.mana_abilities import as_mana_ability
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.values.conditions import Quantity
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, named, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Condition

_THERE: Final = StillThere(SELF, "graveyard")


def _in_the_graveyard(s: Scope) -> None:
    require(not s.granted, "it works in another zone")
    s.zone = "graveyard"
    s.itself = named(SELF, "card", *s.itself.nouns - {"spell", "permanent"}, zone="graveyard")


meanings("this_card", {"(this card|this creature|~)": None})
rule("buried_so", "<this_card> is in your graveyard [and <condition>]")(
    lambda _, __, more: _THERE if more is None else Both(_THERE, more)
)


@rule("buried_so", "<this_card> is the only <group> in your graveyard")
def alone_there(s: Scope, _: None, group: Group) -> Condition:
    cards = Each(group.plain, "graveyard", YOU)
    return Both(Both(_THERE, Matches(SELF, group.plain)), Compares(Count(cards), Limit("==", 1)))


@rule("buried_so", "<this_card> is in your graveyard with <quantity> [<:directly>] above it")
def buried_under(s: Scope, _: None, quantity: Quantity, directly: str | None) -> Condition:
    return Both(_THERE, Compares(CardsAbove(quantity.group.plain, directly is not None), quantity.limit))


rule("fact", "<quantity> are above this card")(lambda _, some: Compares(CardsAbove(some.group.plain), some.limit))


@rule("ability", "<&trigger> , if <&buried_so> , <&body>")
def if_in_the_graveyard(s: Scope, trigger: Phrase, condition: Phrase, body: Phrase) -> tuple[Ability, ...]:
    _in_the_graveyard(s)
    triggers = trigger.read(s)
    s.mention(s.itself)
    return triggered(s, triggers, condition.read(s), body)


@rule("ability", "(when|whenever) <&event> while <this_card> is in your graveyard , <&body>")
def while_in_the_graveyard(s: Scope, event: Phrase, _: None, body: Phrase) -> tuple[Ability, ...]:
    _in_the_graveyard(s)
    triggers = event.read(s)
    s.mention(s.itself)
    return triggered(s, triggers, None, body)


@rule("ability", "<&cost> : <&body> activate only if <this_card> is in your graveyard .")
def activated_there(s: Scope, price: Phrase, body: Phrase, _: None) -> tuple[Ability, ...]:
    _in_the_graveyard(s)
    return (as_mana_ability(activated_ability(s, price.read(s), body.read(s), None)),)
