"""113.6n: a card's own limit on how many of it a deck can have. The deck check reads it from the text."""

from server.rules.core.model.abilities import Ability
from server.rules.core.model.words import Words, spelled


class DeckLimit(Ability, frozen=True):
    """With no `most`, there is none."""

    most: int | None

    def describe(self, words: Words) -> str:
        return f"A deck may hold {'as many as you like' if self.most is None else spelled(self.most)} of this card."
