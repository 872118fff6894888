"""702.120: escalate. The compiler puts its cost on the spell's modes."""

from __future__ import annotations

from server.cards.keywords.priced import priced
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.casting_terms import CastingTerm
from server.rules.core.model.costs import Cost
from server.rules.core.model.words import Words


class Escalates(CastingTerm, frozen=True):
    cost: Cost

    def describe(self, words: Words) -> str:
        return f"For each mode beyond the first, {self.cost.as_instruction(words)}."


def escalate(price: Cost) -> Keyword:
    return priced("escalate", price, Escalates(price))
