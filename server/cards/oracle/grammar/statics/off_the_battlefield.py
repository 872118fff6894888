"""Types and keywords for cards that are not on the battlefield."""

from server.cards.keywords.cycling import cycling
from server.cards.notation.objects.off_the_battlefield import YourCreatureCards
from server.cards.notation.objects.references import YOU
from server.cards.notation.statics.modifications import grant
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability, Continuous, Everywhere
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Layer


@rule(
    "static",
    "<continuous> . the same is true for creature spells you control"
    " and creature cards you own that aren't on the battlefield",
)
def in_other_zones_too(s: Scope, ability: Continuous) -> tuple[Ability, ...]:
    require(ability.layers == {Layer.TYPE} and not s.granted, "only types can change in every zone")
    return ability, Everywhere(YourCreatureCards(), ability.modifications)


@rule("static", "each <group> has cycling <#mana>", weak=True)
def cards_have_cycling(s: Scope, group: Group, mana: str) -> tuple[Ability, ...]:
    require(group.zone == "hand" and group.whose is YOU and "X" not in mana, "they are no cards in your hand")
    return (Continuous(group.each(s), (grant(cycling(Cost(mana))),)),)
