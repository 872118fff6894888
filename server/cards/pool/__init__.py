"""The built-in cards, in the project's own notation."""

from collections.abc import Mapping
from typing import Final

from server.cards.pool import black, blue, colorless, commanders, gold, green, lands, red, white
from server.rules.core.model.card import Card

POOL: Final[Mapping[str, Card]] = {
    card.name: card
    for group in (white, blue, black, red, green, gold, commanders, colorless, lands)
    for card in group.CARDS
}
