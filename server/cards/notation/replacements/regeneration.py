"""701.19: regeneration shields, and what keeps them from applying."""

from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.words.english import indefinite
from server.rules.actions.destroying import RegenerationBan
from server.rules.actions.tapping import tap
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Destruction
from server.rules.effects.lasting import AFFECTED, start_effect


class _RegenerationShield(Replacement, frozen=True):
    watches: ClassVar[type] = Destruction
    keyword: ClassVar[str | None] = "regeneration"

    def applies(self, ctx: Context, proposal: Destruction) -> bool:
        return proposal.subject.id in THE_AFFECTED.select(ctx)

    def amend(self, ctx: Context, proposal: Destruction) -> None:
        game, permanent = ctx.game, proposal.subject
        proposal.cancelled = True
        if ctx.ongoing is not None:
            game.emit(ev.EffectEnded(ctx.ongoing.id))
        game.emit(ev.DamageRemoved((permanent.id,)))
        tap(game, [permanent])
        combat = game.state.combat
        if permanent.id in combat.attacks or any(block.blocker == permanent.id for block in combat.blocks):
            game.emit(ev.RemovedFromCombat(permanent.id))

    def describe(self, words: Words) -> str:
        return "The next time it would be destroyed this turn, it regenerates instead."


class AlwaysRegenerates(_RegenerationShield, frozen=True):
    """701.19b."""

    def applies(self, ctx: Context, proposal: Destruction) -> bool:
        return proposal.subject is ctx.source

    def describe(self, words: Words) -> str:
        return sentence(f"each time {words.itself} would be destroyed, it regenerates instead")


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


class CantBeRegenerated(RegenerationBan, frozen=True):
    filter: Filter

    def covers(self, ctx: Context, permanent: GameObject) -> bool:
        return self.filter.matches(ctx, permanent)

    def describe(self, words: Words) -> str:
        subject = self.filter.phrase(words)
        return sentence(f"{subject if isinstance(self.filter, Among) else indefinite(subject)} can't be regenerated")
