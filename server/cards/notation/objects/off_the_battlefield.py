"""Your spells and cards in every zone but the battlefield."""

from collections.abc import Sequence
from typing import ClassVar

from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class YourCreatureCards(Selector, frozen=True):
    """Those that you own, and creature spells that you control. It is asked of a spell that is only proposed too."""

    sight: ClassVar[Sight] = Sight.STATE

    def select(self, ctx: Context) -> Sequence[int]:
        return [each.id for each in ctx.game.state.objects.values() if self.includes(ctx, each)]

    def includes(self, ctx: Context, each: GameObject) -> bool:
        if each.zone in ("battlefield", "outside") or each.kind not in ("card", "copy"):
            return False
        is_owned = each.kind == "card" and each.owner == ctx.controller
        is_yours = is_owned or (each.zone == "stack" and each.controller == ctx.controller)
        return is_yours and "Creature" in ctx.game.face(each).characteristics.types

    @property
    def plural(self) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return "your creature spells, and your creature cards in every other zone,"
