"""702.37 and 702.168: morph, megamorph and disguise. Casting and turning face up are the rules' own."""

from server.cards.keywords.priced import priced
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.copying import Morph
from server.rules.core.model.costs import Cost


def morph(price: Cost) -> Keyword:
    return priced("morph", price, Morph("morph", "morph", price))


def megamorph(price: Cost) -> Keyword:
    return priced("megamorph", price, Morph("megamorph", "morph", price, "+1/+1"))


def disguise(price: Cost) -> Keyword:
    return priced("disguise", price, Morph("disguise", "disguise", price))
