"""113.11: keywords that an object can't have."""

from events.values import Bound
from server.cards.notation.statics.modifications import LoseKeywords
from server.cards.notation.words.english import listed
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.words import Words


class CantHave(LoseKeywords, frozen=True):
    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.barred |= frozenset(self.names)
        traits.set_abilities(traits.abilities)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"can't have {listed(self.names, 'or')}"
