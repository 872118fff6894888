"""611.2f: abilities for the next spell that a player casts, and what follows a cast at an odd time."""

from __future__ import annotations

from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.costs.cost_changes import SpellsHaveAid
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.objects.matching import Filter, Suffix, fits
from server.cards.notation.objects.references import EACH_PLAYER, SELF, ControllerOf
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.values.costs_paid import HeldAsCast
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous, Keyword, Triggered
from server.rules.core.model.parts import Condition
from server.rules.core.model.reads import Sight
from server.rules.core.model.rule_changes import Adjustment, CostChange, FlashPermission
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.effects.lasting import AFFECTED
from server.rules.effects.replacement import AsThisEnters
from server.rules.effects.triggers import delay


class NextSpellHas(CostChange, frozen=True):
    """For a lasting effect, which the first spell that fits uses up. Its `keyword` is a way to pay, or triggers."""

    filter: Filter
    keyword: Keyword
    gives: Continuous | None = None

    @property
    def adjusts(self) -> bool:
        return self.gives is None

    def change(self, ctx: Context, spell: GameObject) -> int:
        return 0

    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment | None:
        return SpellsHaveAid(self.filter, self.keyword).adjustment(ctx, spell)

    def after_cast(self, ctx: Context, spell: GameObject) -> None:
        if ctx.ongoing is not None and self.filter.matches(ctx, spell):
            ctx.game.emit(ev.EffectEnded(ctx.ongoing.id))
            if self.gives is not None:
                # It is not settled apart from the cast, which the new ability is to see.
                ctx.game.emit(ev.EffectStarted(ctx.with_values({AFFECTED: (spell.id,)}).as_ongoing(self.gives)))

    def describe(self, words: Words) -> str:
        spell = self.filter.phrase(words, head="spell").replace(" control", " cast", 1)
        return f"The next {spell} has {self.keyword.label}."


class FirstOfTheTurn(Suffix, frozen=True):
    """The first of its caster's spells this turn that fit."""

    sight: ClassVar[Sight] = Sight.STATE
    filter: Filter

    def matches(self, ctx: Context, each: GameObject) -> bool:
        cast = (spell for seat, spell in ctx.game.state.memory.this_turn.spells if seat == each.controller)
        return each.id == next((spell for spell in cast if fits(ctx, self.filter, spell)), None)

    def describe(self, words: Words) -> str:
        return "that is your first such spell this turn"


class OutOfTurn(Condition, frozen=True):
    """307.5: for a spell that has just been cast, and that only its own leave to do so could let you cast now."""

    def holds(self, ctx: Context) -> bool:
        game, state = ctx.game, ctx.game.state
        main = state.active == ctx.controller and state.step in ("main1", "main2")
        if (main and len(state.stack) <= 1) or game.cause is not None or "flash" in game.traits(ctx.source).keywords:
            return False
        return not any(each.allows(its, ctx.source) for each, its in game.standing(FlashPermission))

    def describe(self, words: Words) -> str:
        return "you cast it when you could not have cast a sorcery"


class SacrificedAtCleanup(AsThisEnters, frozen=True):
    only_if: HeldAsCast
    later: Triggered = Triggered(SacrificeIt(SELF, ControllerOf(SELF)), BeginningOfNext("cleanup", EACH_PLAYER))

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return super().applies(ctx, proposal) and proposal.subject.zone == "stack" and self.only_if.holds(ctx)

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.afterwards.append(lambda new: delay(Context(ctx.game, new, ctx.controller), self.later, {}))

    def describe(self, words: Words) -> str:
        return f"If {self.only_if.note.condition.describe(words)}, it is sacrificed in the next cleanup step."
