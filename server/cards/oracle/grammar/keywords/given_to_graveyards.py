"""Encore and unearth, as other cards give them to cards in a graveyard."""

from server.cards.keywords.encore import encore
from server.cards.keywords.unearth import unearth
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.mana_costs import GenericMana
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.modifications import grant
from server.cards.notation.values.amounts import ManaValueOf
from server.cards.oracle.grammar.costs.mana_costs import pay_mana
from server.cards.oracle.grammar.statics.continuous import checked
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Continuous, Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect

rule("raising", "<:encore|unearth> <#mana>")(lambda s, name, mana: _raising(name, pay_mana(s, mana)))
rule("raising", "<:encore|unearth> {X} , where X is its mana value")(
    lambda _, name: _raising(name, cost(GenericMana(ManaValueOf(SELF))))
)


def _raising(name: str, price: Cost) -> Keyword:
    require(not price.has_x, "X is not defined")
    return (encore if name == "encore" else unearth)(price)


@rule("static", "<everything> (has|have) <raising>")
def cards_have(s: Scope, cards: Referent, keyword: Keyword) -> tuple[Ability, ...]:
    return (checked(Continuous(cards.within("graveyard"), (grant(keyword),))),)


@rule("effect", "<object> gain(s) <raising> until end of turn")
def cards_gain(s: Scope, cards: Referent, keyword: Keyword) -> Effect:
    return until_end_of_turn(cards.within("graveyard"), grant(keyword))
