"""Damage that a player may choose to take."""

from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.words.english import figure
from server.rules.core.model.words import Words


class TakeDamage(DealDamage, frozen=True):
    """For a `May` that is put to the player `to`."""

    def describe(self, words: Words) -> str:
        return f"have {self.by.describe(words)} deal {figure(self.amount, words)} damage to them"
