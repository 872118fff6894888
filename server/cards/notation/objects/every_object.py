"""The objects of all zones at once."""

from collections.abc import Sequence
from typing import ClassVar

from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class EveryObject(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def select(self, ctx: Context) -> Sequence[int]:
        return [each.id for each in ctx.game.state.objects.values() if self.includes(ctx, each)]

    def includes(self, ctx: Context, each: GameObject) -> bool:
        return each.kind not in ("ability", "emblem")

    @property
    def plural(self) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return "all permanents, spells, and cards in any zone"
