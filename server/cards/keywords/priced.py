from server.rules.model.abilities import Ability, Keyword
from server.rules.model.costs import Cost
from server.rules.model.node import Words


def priced(name: str, price: Cost, *parts: Ability) -> Keyword:
    """A keyword that is written with its cost."""
    text = price.describe(Words("this card"))
    return Keyword(name, parts, text if price.only_mana else f"— {text}")
