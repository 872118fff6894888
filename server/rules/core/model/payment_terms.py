"""Lines of a card about how its total cost may be paid."""

from server.rules.core.model.costs import Aid
from server.rules.core.model.node import Words, sentence
from server.rules.core.model.rule_changes import CastingTerm


class PaysWith(CastingTerm, frozen=True):
    """702.51b: it is no additional cost, and applies once the total cost is known."""

    aid: Aid

    def describe(self, words: Words) -> str:
        return sentence(self.aid.describe(words))
