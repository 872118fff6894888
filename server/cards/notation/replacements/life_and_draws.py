"""Replacement and prevention effects."""

from typing import ClassVar

from events import vocabulary as ev
from events.values import Step
from server.cards.notation.objects.references import EACH_PLAYER, THE_AFFECTED, any_one_of
from server.cards.notation.words.counting import with_counters
from server.cards.notation.words.english import does, figure
from server.rules.actions.damage import prevent
from server.rules.actions.tapping import tap
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement, Shield
from server.rules.core.model.node import Words, sentence
from server.rules.core.model.parts import Effect, Intent, Number, Selector
from server.rules.core.proposals import BeginStep, Damage, Destruction, Draw, GainLife, Move
from server.rules.effects.lasting import AFFECTED, rebind, start_effect
from server.rules.effects.replacement import AsThisEnters


class EntersTapped(AsThisEnters, frozen=True):
    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.tapped = True

    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} enters tapped")


class EntersWithCounters(AsThisEnters, frozen=True):
    counter: str
    count: Number

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.counters[self.counter] = proposal.counters.get(self.counter, 0) + ctx.count(self.count)

    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} enters {with_counters(self.counter, self.count, words)}")


class ExileInsteadOfGraveyard(Replacement, frozen=True):
    watches: ClassVar[type] = Move
    whose: Selector

    def applies(self, ctx: Context, proposal: Move) -> bool:
        card = proposal.subject
        return proposal.destination == "graveyard" and card.kind == "card" and card.owner in self.whose.select(ctx)

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination = "exile"

    def describe(self, words: Words) -> str:
        return f"If a card would be put into {any_one_of(self.whose, words)}'s graveyard, exile it instead."


class SkipStep(Replacement, frozen=True):
    watches: ClassVar[type] = BeginStep
    commutes: ClassVar[bool] = True
    step: Step
    who: Selector = EACH_PLAYER

    def applies(self, ctx: Context, proposal: BeginStep) -> bool:
        return proposal.step == self.step and ctx.game.state.active in self.who.select(ctx)

    def amend(self, ctx: Context, proposal: BeginStep) -> None:
        proposal.cancelled = True

    def describe(self, words: Words) -> str:
        return sentence(f"{does(self.who, 'skip', words)} their {self.step} step")


class DoubleDamage(Replacement, frozen=True):
    watches: ClassVar[type] = Damage

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return True

    def amend(self, ctx: Context, proposal: Damage) -> None:
        proposal.amount *= 2

    def describe(self, words: Words) -> str:
        return "If a source would deal damage, it deals double that damage instead."


class DoubleYourLifeGain(Replacement, frozen=True):
    watches: ClassVar[type] = GainLife

    def applies(self, ctx: Context, proposal: GainLife) -> bool:
        return proposal.seat == ctx.controller

    def amend(self, ctx: Context, proposal: GainLife) -> None:
        proposal.amount *= 2

    def describe(self, words: Words) -> str:
        return "If you would gain life, you gain twice as much instead."


class GainMoreLife(DoubleYourLifeGain, frozen=True):
    more: int

    def amend(self, ctx: Context, proposal: GainLife) -> None:
        proposal.amount += self.more

    def describe(self, words: Words) -> str:
        return f"If you would gain life, you gain {self.more} more instead."


class CannotGainLife(Replacement, frozen=True):
    """119.7."""

    watches: ClassVar[type] = GainLife
    commutes: ClassVar[bool] = True
    who: Selector

    def applies(self, ctx: Context, proposal: GainLife) -> bool:
        return proposal.seat in self.who.select(ctx)

    def amend(self, ctx: Context, proposal: GainLife) -> None:
        proposal.cancelled = True

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} can't gain life")


class DoubleYourDraws(Replacement, frozen=True):
    watches: ClassVar[type] = Draw

    def applies(self, ctx: Context, proposal: Draw) -> bool:
        return proposal.seat == ctx.controller

    def amend(self, ctx: Context, proposal: Draw) -> None:
        proposal.cancelled, proposal.doubled_by = True, (self, ctx.source.id)

    def describe(self, words: Words) -> str:
        return "If you would draw a card, you draw two instead."


class PreventCombatDamage(Replacement, frozen=True):
    watches: ClassVar[type] = Damage
    commutes: ClassVar[bool] = True

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return proposal.combat

    def amend(self, ctx: Context, proposal: Damage) -> None:
        prevent(ctx.game, proposal, proposal.amount)

    def describe(self, words: Words) -> str:
        return "Prevent all combat damage that would be dealt."


class PreventNext(Shield, frozen=True):
    """A shield on `THE_AFFECTED` that wears down. It is for use in a `Lasting`."""

    watches: ClassVar[type] = Damage
    amount: Number

    def left(self, ctx: Context) -> int:
        left = ctx.values.get("left")
        return left if isinstance(left, int) else ctx.count(self.amount)

    def _share(self, ctx: Context, proposal: Damage) -> int:
        assert ctx.ongoing is not None
        return min(proposal.shielded.get(ctx.ongoing.id, proposal.amount), proposal.amount, self.left(ctx))

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return proposal.target in THE_AFFECTED.select(ctx) and self._share(ctx, proposal) > 0

    def amend(self, ctx: Context, proposal: Damage) -> None:
        game, shield, left, used = ctx.game, ctx.ongoing, self.left(ctx), self._share(ctx, proposal)
        assert shield is not None
        if not prevent(game, proposal, used):
            return
        if used == left:
            game.emit(ev.EffectEnded(shield.id))
        else:
            rebind(game, shield, {"left": left - used})

    def describe(self, words: Words) -> str:
        amount = figure(self.amount, words)
        return f"Prevent the next {amount} damage that would be dealt to {THE_AFFECTED.describe(words)}."


class _RegenerationShield(Replacement, frozen=True):
    watches: ClassVar[type] = Destruction
    keyword: ClassVar[str | None] = "regeneration"

    def applies(self, ctx: Context, proposal: Destruction) -> bool:
        return proposal.subject.id in THE_AFFECTED.select(ctx)

    def amend(self, ctx: Context, proposal: Destruction) -> None:
        game, permanent = ctx.game, proposal.subject
        assert ctx.ongoing is not None
        proposal.cancelled = True
        game.emit(ev.EffectEnded(ctx.ongoing.id))
        game.emit(ev.DamageRemoved((permanent.id,)))
        tap(game, [permanent])
        combat = game.state.combat
        if permanent.id in combat.attacks or any(block.blocker == permanent.id for block in combat.blocks):
            game.emit(ev.RemovedFromCombat(permanent.id))

    def describe(self, words: Words) -> str:
        return "The next time it would be destroyed this turn, it regenerates instead."


class Regenerate(Effect, frozen=True):
    """701.19a."""

    intent: ClassVar[Intent] = "help"
    subject: Selector
    shield: _RegenerationShield = _RegenerationShield()

    def apply(self, ctx: Context) -> None:
        for each in ctx.permanents(self.subject):
            start_effect(ctx, self.shield, "end_of_turn", {AFFECTED: (each.id,)})

    def describe(self, words: Words) -> str:
        return f"regenerate {self.subject.describe(words)}"
