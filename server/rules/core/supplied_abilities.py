"""Abilities that no card has, but that the rules themselves supply.

They are written in terms of actions, which need the index of abilities, so a game is handed them from above.
"""

from collections.abc import Callable, Mapping

from msgspec import Struct

from events.state import GameObject
from server.rules.core.model.abilities import Ability
from server.rules.core.variant import Variant


class SuppliedAbilities(Struct, frozen=True):
    by_counter: Mapping[str, tuple[Ability, ...]]
    face_down: tuple[Ability, ...]
    variant_of: Callable[[str], Variant]

    def on(self, each: GameObject, format: str) -> list[Ability]:
        found = [ability for counter in each.counters for ability in self.by_counter.get(counter, ())]
        for role in dict.fromkeys(role for _, role in each.roles):
            found += self.variant_of(format).roles.get(role, ())
        return found if each.face_down is None else [*found, *self.face_down]
