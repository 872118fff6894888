"""122.1b: counters that give their object a keyword."""

from collections.abc import Iterator
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Bound
from server.rules.core.marks import MarkFamily
from server.rules.core.model.abilities import Continuous, Keyword
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Layer, Modification, Selector


class _HasKeyword(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    keyword: Keyword

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.set_abilities((*traits.abilities, self.keyword))


_NAMES: Final = (
    *("deathtouch", "double strike", "first strike", "flying", "haste", "hexproof", "indestructible", "lifelink"),
    *("menace", "reach", "shadow", "trample", "vigilance"),
)
# The layers fix what each applies to, so its selector is never asked.
KEYWORD_COUNTERS: Final = {name: Continuous(Selector(), (_HasKeyword(Keyword(name)),)) for name in _NAMES}
COUNTER_TIMESTAMP: Final = MarkFamily("{} counter timestamp", str, int)


def counter_effects(holder: GameObject) -> Iterator[tuple[Continuous, int]]:
    for counter in holder.counters:
        if counter in KEYWORD_COUNTERS:
            yield KEYWORD_COUNTERS[counter], COUNTER_TIMESTAMP[counter].get(holder) or holder.id
