"""118.8, 118.9, 601.3: lines of a card about when it can be cast, for what other cost, and at which targets."""

from collections.abc import Sequence

from events.state import GameObject
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import OPPONENTS
from server.cards.notation.words.english import indefinite
from server.rules.actions.life import gain_life
from server.rules.core.asking import Ask
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.model.abilities import Scope
from server.rules.core.model.casting_terms import AdditionalCost, AlternativeCost, CastingTerm
from server.rules.core.model.costs import Cost, CostPart
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.rule_changes import (
    Adjustment,
    CastRestriction,
    CostChange,
    CostOffer,
    FlashPermission,
    TargetRequirement,
)
from server.rules.core.model.words import Words
from server.rules.core.proposals import GainLife
from server.rules.core.questions import Play
from server.rules.effects.replacement import Prohibition
from server.rules.stack.casting import has_sorcery_timing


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


class FlashAtAPrice(FlashPermission, frozen=True):
    """601.3c. It goes on the card beside `PriceOfFlash`."""

    @property
    def scope(self) -> Scope:
        return "itself"

    def allows(self, ctx: Context, spell: GameObject) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return "You may cast this spell as though it had flash."


class PriceOfFlash(CostChange, frozen=True):
    cost: Cost

    @property
    def scope(self) -> Scope:
        return "itself"

    @property
    def adjusts(self) -> bool:
        return True

    def change(self, ctx: Context, spell: GameObject) -> int:
        return 0

    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment | None:
        game = ctx.game
        # 608.2g: a cast during a resolution needs no flash.
        timely = game.cause is not None or has_sorcery_timing(game.state, ctx.controller)
        if timely or any(ability.allows(owner, spell) for ability, owner in game.standing(FlashPermission)):
            return None
        offers = (ability.offer(owner, spell) for ability, owner in game.standing(CostOffer))
        paid = (spell.choices or NO_CHOICES).paid
        return None if any(each and each.instant and each.keyword in paid for each in offers) else Adjustment(self.cost)

    def describe(self, words: Words) -> str:
        return f"If you cast it that way, also {self.cost.as_instruction(words)}."


class OpponentsGainLife(CostPart, frozen=True):
    """`each` of them, or one of the payer's choice."""

    amount: int
    each: bool

    def _able(self, ctx: Context) -> list[int]:
        """119.7."""
        bans = [(ban, owner) for ban, owner in ctx.game.standing(GainLife) if isinstance(ban, Prohibition)]
        gains = (GainLife(seat, self.amount) for seat in ctx.players(OPPONENTS))
        return [gain.seat for gain in gains if not any(ban.applies(owner, gain) for ban, owner in bans)]

    def payable(self, ctx: Context) -> bool:
        return self._able(ctx) == ctx.players(OPPONENTS) if self.each else bool(self._able(ctx))

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        seats = self._able(ctx)
        if not self.each:
            ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose who gains the life")
            for seat in seats:
                ask.add_entity("choose", seat, seat)
            seats = yield from ask.pick(1, 1)
        for seat in seats:
            yield from gain_life(ctx.game, seat, self.amount)

    def describe(self, words: Words) -> str:
        return f"have {'each' if self.each else 'an'} opponent gain {self.amount} life"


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
