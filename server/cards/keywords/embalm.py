"""702.97, 702.128 and 702.129: scavenge, embalm and eternalize, which exile their own card from the graveyard."""

from typing import ClassVar, Final

from events.values import Bound
from server.cards.keywords.priced import priced
from server.cards.notation.building import static
from server.cards.notation.costs.card_costs import ExileSelf
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.references import SELF
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.statics.types_and_colors import AddTypes, SetColors
from server.cards.notation.values.amounts import PowerOf
from server.rules.core.model.abilities import Activated, Continuous, Keyword
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Layer, Modification
from server.rules.core.model.words import Words


class _NoManaCost(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.TYPE

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.mana_cost, traits.mana_value = "", 0

    def predicate(self, words: Words, plural: bool) -> str:
        return "has no mana cost"


def _from_the_graveyard(name: str, price: Cost, effect: Effect) -> Keyword:
    return priced(name, price, Activated(effect, cost(price, ExileSelf("graveyard")), "graveyard", as_sorcery=True))


def _as_a_zombie(*exceptions: Modification) -> Continuous:
    return static(SELF, *exceptions, _NoManaCost(), AddTypes((), ("Zombie",)))


EMBALMED: Final = _as_a_zombie(SetColors("W"))


def embalm(price: Cost) -> Keyword:
    """702.128."""
    return _from_the_graveyard("embalm", price, CreateCopy(SELF, EMBALMED))


def eternalize(price: Cost) -> Keyword:
    """702.129."""
    return _from_the_graveyard("eternalize", price, CreateCopy(SELF, _as_a_zombie(SetColors("B"), SetStats(4, 4))))


def scavenge(price: Cost) -> Keyword:
    """702.97."""
    return _from_the_graveyard("scavenge", price, AddCounters(target(CREATURE), "+1/+1", PowerOf(SELF)))
