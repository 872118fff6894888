"""Creatures that grow for each other creature that is like them."""

from typing import ClassVar, Literal

from events.values import Bound
from server.cards.notation.building import static
from server.cards.notation.objects.filters import CREATURE, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import TOKEN
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.copying import NAMELESS
from server.rules.core.model.parts import Layer, Modification
from server.rules.core.model.words import Words
from server.rules.core.subtypes import CREATURE_TYPES


class _BoostForEachAlike(Modification, frozen=True):
    """It measures the traits of all of `among`, one object to a line. Each subject is among them itself."""

    layer: ClassVar[Layer] = Layer.MODIFY_STATS
    among: Each
    by: Literal["name", "creature type"]

    def _marks(self, traits: Characteristics) -> set[str]:
        return {traits.name} - NAMELESS if self.by == "name" else set(CREATURE_TYPES.intersection(traits.subtypes))

    def measure(self, ctx: Context) -> Bound:
        return "\n".join("|".join(sorted(self._marks(ctx.game.traits(each)))) for each in ctx.objects(self.among))

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        own = self._marks(traits)
        others = max(0, sum(not own.isdisjoint(line.split("|")) for line in str(measured).split("\n")) - 1)
        traits.power += others
        traits.toughness += others

    def predicate(self, words: Words, plural: bool) -> str:
        return f"each get +1/+1 for every other {self.among.phrase(words)} with which they share a {self.by}"


one_off("Coat of Arms", "7381dca8478e", static(Each(CREATURE), _BoostForEachAlike(Each(CREATURE), "creature type")))
one_off(
    "Mirror Box",
    "62055f02b42e",
    static(Each(~TOKEN & CREATURE & YOURS), _BoostForEachAlike(Each(CREATURE & YOURS), "name")),
)
