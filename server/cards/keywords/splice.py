"""702.47: splice."""

from server.cards.notation.costs.costs import cost_label
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.rule_changes import Splice
from server.rules.core.model.words import Words


class _OntoArcane(Splice, frozen=True):
    def describe(self, words: Words) -> str:
        return f"You may reveal this card and {self.cost.as_instruction(words)} to add its text to an Arcane spell."


def splice(price: Cost) -> Keyword:
    return Keyword("splice", (_OntoArcane(price),), f"onto Arcane {cost_label(price)}")
