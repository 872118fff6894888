"""118.8, 118.9, 601.3: lines of a card about when it can be cast, for what other cost, and at which targets."""

from collections.abc import Sequence

from events.state import GameObject
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import indefinite
from server.rules.core.context import Context
from server.rules.core.model.abilities import Scope
from server.rules.core.model.casting_terms import AdditionalCost, AlternativeCost, CastingTerm
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.rule_changes import CastRestriction, FlashPermission, TargetRequirement
from server.rules.core.model.words import Words


class CastOnlyIf(CastRestriction, frozen=True):
    condition: Condition

    @property
    def scope(self) -> Scope:
        return "itself"

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        return not self.condition.holds(ctx)

    def describe(self, words: Words) -> str:
        return f"Cast this spell {self.condition.as_limit(words)}."


class FlashIf(FlashPermission, frozen=True):
    condition: Condition

    @property
    def scope(self) -> Scope:
        return "itself"

    def allows(self, ctx: Context, spell: GameObject) -> bool:
        return self.condition.holds(ctx)

    def describe(self, words: Words) -> str:
        return f"You may cast this spell as though it had flash if {self.condition.describe(words)}."


class AlsoPay(AdditionalCost, frozen=True):
    def describe(self, words: Words) -> str:
        may = "you may " if self.keyword else ""
        return f"As an additional cost to cast this spell, {may}{self.cost.as_instruction(words)}."


class AlsoDoes(CastingTerm, frozen=True):
    """A keyword's spell ability, which the compiler puts after the spell's other instructions."""

    effect: Effect

    def describe(self, words: Words) -> str:
        return ""


class SpendOnlyOnX(AdditionalCost, frozen=True):
    def describe(self, words: Words) -> str:
        return f"Only {{{self.cost.x_mana}}} pays for X."


class PayInstead(AlternativeCost, frozen=True):
    def describe(self, words: Words) -> str:
        return f"You may {self.cost.as_instruction(words)} rather than pay this spell's mana cost."


class PayInsteadIf(PayInstead, frozen=True):
    def describe(self, words: Words) -> str:
        assert self.only_if is not None
        price = self.cost.as_instruction(words) or "pay nothing"
        return f"If {self.only_if.describe(words)}, you may {price} rather than pay this spell's mana cost."


class NoneInYourHand(Condition, frozen=True):
    """It looks at hidden cards, so it is only for what that player alone is offered."""

    filter: Filter

    def holds(self, ctx: Context) -> bool:
        return not any(
            self.filter.matches(ctx, card) for card in ctx.game.hand(ctx.controller) if card is not ctx.source
        )

    def describe(self, words: Words) -> str:
        return f"you have no {self.filter.phrase(words, plural=True)} in your hand"


class MustTarget(TargetRequirement, frozen=True):
    among: Each

    def wanted(self, ctx: Context, seat: int) -> Sequence[int]:
        return () if seat == ctx.controller else self.among.select(ctx)

    def describe(self, words: Words) -> str:
        wanted = indefinite(self.among.phrase(words))
        return f"An opponent who chooses targets to cast a spell or activate an ability must target {wanted} if able."
