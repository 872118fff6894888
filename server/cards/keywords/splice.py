"""702.47: splice."""

from server.cards.notation.costs import cost
from server.rules.model.abilities import Keyword
from server.rules.model.node import Words
from server.rules.model.rule_effects import Splice


class _OntoArcane(Splice, frozen=True):
    def describe(self, words: Words) -> str:
        return f"As you cast an Arcane spell, you may reveal this card and pay {self.cost.mana} to add its text."


def splice(mana: str) -> Keyword:
    return Keyword("splice", (_OntoArcane(cost(mana)),), f"onto Arcane {mana}")
