"""Abilities that exile their own card from the graveyard: embalm, eternalize and scavenge."""

from typing import ClassVar

from events.values import Bound
from server.cards.keywords.priced import priced
from server.cards.notation.amounts import PowerOf
from server.cards.notation.building import static
from server.cards.notation.card_costs import ExileSelf
from server.cards.notation.costs import cost
from server.cards.notation.filters import CREATURE
from server.cards.notation.modifications import AddTypes, SetColors
from server.cards.notation.permanents import AddCounters
from server.cards.notation.references import SELF
from server.cards.notation.stats import SetStats
from server.cards.notation.targets import target
from server.cards.notation.tokens import CreateCopy
from server.rules.model.abilities import Activated, Keyword
from server.rules.model.characteristics import Characteristics
from server.rules.model.costs import Cost
from server.rules.model.node import Words
from server.rules.model.parts import Effect, Layer, Modification


class _NoManaCost(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.TYPE

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.mana_cost, traits.mana_value = "", 0

    def predicate(self, words: Words, plural: bool) -> str:
        return "has no mana cost"


def _from_the_graveyard(name: str, price: Cost, effect: Effect) -> Keyword:
    return priced(name, price, Activated(effect, cost(price, ExileSelf("graveyard")), "graveyard", as_sorcery=True))


def _zombie_copy(*exceptions: Modification) -> Effect:
    return CreateCopy(SELF, static(SELF, *exceptions, _NoManaCost(), AddTypes((), ("Zombie",))))


def embalm(price: Cost) -> Keyword:
    """702.128."""
    return _from_the_graveyard("embalm", price, _zombie_copy(SetColors("W")))


def eternalize(price: Cost) -> Keyword:
    """702.129."""
    return _from_the_graveyard("eternalize", price, _zombie_copy(SetColors("B"), SetStats(4, 4)))


def scavenge(price: Cost) -> Keyword:
    """702.97."""
    return _from_the_graveyard("scavenge", price, AddCounters(target(CREATURE), "+1/+1", PowerOf(SELF)))
