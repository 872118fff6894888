"""702.47: splice."""

from server.cards.notation.costs.costs import cost
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.rule_changes import Splice
from server.rules.core.model.words import Words


class _OntoArcane(Splice, frozen=True):
    def describe(self, words: Words) -> str:
        return f"As you cast an Arcane spell, you may reveal this card and pay {self.cost.mana} to add its text."


def splice(mana: str) -> Keyword:
    return Keyword("splice", (_OntoArcane(cost(mana)),), f"onto Arcane {mana}")
