"""702.151: reconfigure."""

from typing import ClassVar

from events import vocabulary as ev
from server.cards.keywords.priced import priced
from server.cards.notation.building import static
from server.cards.notation.effects.permanents import AttachTo
from server.cards.notation.objects.filters import CREATURE, OTHER, YOURS
from server.cards.notation.objects.references import SELF
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.types_and_colors import StopsBeingCreature
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated, Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class _IsAttached(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def holds(self, ctx: Context) -> bool:
        # 701.3d: it is unattached once its host is gone, though the log says so only with the state-based actions.
        return ctx.source.attached_to in ctx.game.state.objects

    def describe(self, words: Words) -> str:
        return "it is attached to a creature"


class _Unattach(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        if ctx.game.exists(ctx.source) and ctx.source.attached_to is not None:
            ctx.game.emit(ev.Unattached(ctx.source.id, "702.151a"))

    def describe(self, words: Words) -> str:
        return f"unattach {words.itself}"


def reconfigure(price: Cost) -> Keyword:
    attach = Activated(AttachTo(target(OTHER & CREATURE & YOURS)), price, as_sorcery=True)
    unattach = Activated(_Unattach(), price, as_sorcery=True, only_if=_IsAttached())
    return priced("reconfigure", price, attach, unattach, static(SELF, StopsBeingCreature(), as_long_as=_IsAttached()))
