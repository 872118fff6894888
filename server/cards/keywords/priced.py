"""The shape of every keyword that is written with its cost."""

from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.words import Words


def priced(name: str, price: Cost, *parts: Ability) -> Keyword:
    """A keyword that is written with its cost."""
    text = price.describe(Words("this card"))
    return Keyword(name, parts, text if price.only_mana else f"— {text}")
