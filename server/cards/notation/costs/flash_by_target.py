"""601.3b: flash that depends on what the spell will target."""

from events.state import GameObject
from server.cards.notation.costs.casting_terms import PriceOfFlash
from server.cards.notation.effects.stack import AimedAt
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost, CostPart
from server.rules.core.model.rule_changes import Adjustment
from server.rules.core.model.words import Words


class _Unpayable(CostPart, frozen=True):
    def payable(self, ctx: Context) -> bool:
        return False

    def describe(self, words: Words) -> str:
        return "wait until you could cast a sorcery"


class FlashNeedsTarget(PriceOfFlash, frozen=True, kw_only=True):
    """It goes beside `FlashAtAPrice`: other targets make a cast that needs the flash one that cannot be paid for."""

    cost: Cost = Cost(parts=(_Unpayable(),))
    aim: AimedAt

    @property
    def by_targets(self) -> bool:
        return True

    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment | None:
        return None if self.aim.matches(ctx, spell) else super().adjustment(ctx, spell)

    def describe(self, words: Words) -> str:
        return f"If you cast it that way, it must be a spell {self.aim.describe(words)}."
