"""Spells that an effect makes impossible to counter, for as long as they are on the stack."""

from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.objects.matching import Filter
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.rule_changes import CostChange
from server.rules.core.model.words import Words, sentence
from server.rules.stack.resolving import MADE_UNCOUNTERABLE


class MakeUncounterable(Effect, frozen=True):
    intent: ClassVar[Intent] = "help"
    subject: Selector

    def apply(self, ctx: Context) -> None:
        for spell in ctx.objects(self.subject):
            MADE_UNCOUNTERABLE.set(ctx.game, spell.id, ctx.source.traits.name)

    def describe(self, words: Words) -> str:
        return f"{self.subject.describe(words)} can't be countered"


class SpellsUncounterable(CostChange, frozen=True):
    """It changes no cost, but is told of each spell as that is cast."""

    filter: Filter

    def change(self, ctx: Context, spell: GameObject) -> int:
        return 0

    def fits(self, ctx: Context, spell: GameObject) -> bool:
        return spell.controller == ctx.controller and self.filter.matches(ctx, spell)

    def after_cast(self, ctx: Context, spell: GameObject) -> None:
        if self.fits(ctx, spell):
            MADE_UNCOUNTERABLE.set(ctx.game, spell.id, ctx.source.traits.name)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.filter.phrase(words, plural=True)} that you cast can't be countered")


class NextSpellUncounterable(SpellsUncounterable, frozen=True):
    """For a lasting effect, which the first spell that fits uses up."""

    def after_cast(self, ctx: Context, spell: GameObject) -> None:
        super().after_cast(ctx, spell)
        if ctx.ongoing is not None and self.fits(ctx, spell):
            ctx.game.emit(ev.EffectEnded(ctx.ongoing.id))

    def describe(self, words: Words) -> str:
        return f"The next {self.filter.phrase(words)} that you cast can't be countered."
