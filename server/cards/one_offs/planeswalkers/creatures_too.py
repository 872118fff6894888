"""Planeswalkers that are sometimes creatures."""

from typing import ClassVar

from events.values import Bound
from server.cards.notation.building import static
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Condition, Layer, Modification
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class InsectElsewhere(Modification, frozen=True):
    """Off the battlefield and the stack, only what defines a card's size is worked out for it (604.3)."""

    layer: ClassVar[Layer] = Layer.DEFINE_STATS

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        AddTypes(("Creature",), ("Insect",)).modify(traits, measured)
        traits.power = traits.toughness = 1

    def predicate(self, words: Words, plural: bool) -> str:
        return "is also a 1/1 Insect creature"


class OffTheBattlefield(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def holds(self, ctx: Context) -> bool:
        return ctx.source.zone != "battlefield"

    def describe(self, words: Words) -> str:
        return "it is not on the battlefield"


one_off(
    "Grist, the Hunger Tide",
    "aac00e0f0e16",
    static(SELF, InsectElsewhere(), as_long_as=OffTheBattlefield()),
    Continuous(SELF, (AddTypes(("Creature",), ("Insect",)), SetStats(1, 1)), zone="stack"),
)
