"""Abilities that no card has, but that the rules themselves supply.

They are written in terms of actions, which need the index of abilities, so a game is handed them from above.
"""

from collections.abc import Mapping

from msgspec import Struct

from events.state import GameObject
from server.rules.core.model.abilities import Ability


class SuppliedAbilities(Struct, frozen=True):
    by_counter: Mapping[str, tuple[Ability, ...]]
    face_down: tuple[Ability, ...]

    def on(self, each: GameObject) -> list[Ability]:
        found = [ability for counter in each.counters for ability in self.by_counter.get(counter, ())]
        return found if each.face_down is None else [*found, *self.face_down]
