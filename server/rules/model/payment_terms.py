"""Lines of a card about how its total cost may be paid."""

from server.rules.model.costs import Aid
from server.rules.model.node import Words, sentence
from server.rules.model.rule_effects import CastingTerm


class PaysWith(CastingTerm, frozen=True):
    """702.51b: it is no additional cost, and applies once the total cost is known."""

    aid: Aid

    def describe(self, words: Words) -> str:
        return sentence(self.aid.describe(words))
