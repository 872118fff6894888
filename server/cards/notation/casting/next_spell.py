"""611.2f: leave that lasts until a player's next spell of some kind, however they cast that."""

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.objects.matching import Filter
from server.rules.core.context import Context
from server.rules.core.model.rule_changes import CostChange, FlashPermission
from server.rules.core.model.words import Words


class ForTheNextSpell(CostChange, frozen=True):
    """For a lasting effect. It changes no cost, but is told of each spell as that is cast."""

    filter: Filter

    def change(self, ctx: Context, spell: GameObject) -> int:
        return 0

    def after_cast(self, ctx: Context, spell: GameObject) -> None:
        if ctx.ongoing is not None and self.filter.matches(ctx, spell):
            ctx.game.emit(ev.EffectEnded(ctx.ongoing.id))
            self.used_on(ctx, spell)

    def used_on(self, ctx: Context, spell: GameObject) -> None:
        pass

    def spell_words(self, words: Words) -> str:
        return f"The next {self.filter.phrase(words, head='spell').replace(' control', ' cast', 1)}"


class NextSpellHasFlash(ForTheNextSpell, FlashPermission, frozen=True):
    def allows(self, ctx: Context, spell: GameObject) -> bool:
        return self.filter.matches(ctx, spell)

    def describe(self, words: Words) -> str:
        return f"{self.spell_words(words)} can be cast as though it had flash."
