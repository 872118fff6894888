"""701.3d: unattaching Equipment as a cost."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.costs.costs import PickedCost
from server.cards.notation.effects.changing.attachments import Unattach
from server.cards.notation.objects.references import Remembered
from server.rules.core.context import Context
from server.rules.core.questions import Play

UNATTACHED: Final = Remembered("unattached", "that Equipment")


class UnattachCost(PickedCost, frozen=True):
    """Whoever controls it. Binds it as `UNATTACHED`."""

    verb: ClassVar[str] = "unattach"

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in ctx.game.permanents() if self.filter.matches(ctx, each)]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        UNATTACHED.bind(ctx, picked)
        return Unattach(UNATTACHED).run(ctx)
