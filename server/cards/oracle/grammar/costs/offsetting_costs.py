"""601.2f: an additional cost that makes its spell cheaper."""

from __future__ import annotations

from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.offsetting_costs import ExileToOffset, SacrificeToOffset
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.oracle.grammar.costs.costs import payers_own
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.objects.kinds import Noun
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability


@rule(
    "static",
    "as an additional cost to cast this spell , you may <:exile|sacrifice> any number of <group> . this spell costs"
    " <generic> less to cast for each (card|<noun>) (exiled|sacrificed) this way",
)
def offsetting(s: Scope, verb: str, group: Group, worth: int, noun: Noun | None = None) -> tuple[Ability, ...]:
    require(noun is None or noun.word in group.nouns, "it counts other objects")
    filter, _ = payers_own(s, Some(group), "hand" if verb == "exile" else "battlefield")
    kind = ExileToOffset if verb == "exile" else SacrificeToOffset
    return (AlsoPay(cost(kind(filter, ANY_NUMBER, worth, up_to=True))),)
