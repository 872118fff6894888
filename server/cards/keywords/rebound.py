"""702.88: rebound."""

from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from server.cards.keywords.leaving_the_stack import LeavingTheStack
from server.cards.notation.building import when
from server.cards.notation.effects.stack import MayCastFree
from server.cards.notation.objects.filters import FROM_YOUR_HAND
from server.cards.notation.objects.references import IT, Remembered
from server.cards.notation.triggers.steps import BeginningOfNext
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Keyword, Triggered
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.lasting import control_effects
from server.rules.effects.triggers import delay
from server.rules.stack.casting import Obstacle

RULE: Final = "702.88a"
_THE_CARD: Final = Remembered(IT.name, "this card from exile")


class _CastItAgain(MayCastFree, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        for card_id in self.cards.select(ctx):
            if card_id not in ctx.game.state.objects:
                reason, cause = "it has left exile", ctx.game.cause
                ctx.game.emit(ev.CastPrevented(ctx.controller, card_id, ctx.source.card, reason, "400.7", None, cause))
        yield from super().run(ctx)


def _stolen_by(game: Game, spell: GameObject) -> str | None:
    effects = [effect for effect in control_effects(game) if spell.id in effect.objects]
    return effects[-1].card if effects else None


class _Rebound(LeavingTheStack, frozen=True):
    """Exile a spell cast from its controller's hand, and offer it again next upkeep."""

    keyword: ClassVar[str | None] = "rebound"
    next_upkeep: Triggered = when(BeginningOfNext("upkeep"), _CastItAgain(_THE_CARD))

    def applies_to_its_spell(self, ctx: Context, move: Move) -> bool:
        return move.finishes_resolving and FROM_YOUR_HAND.matches(ctx, ctx.source)

    def amend(self, ctx: Context, proposal: Move) -> None:
        def wait_in_exile(card: GameObject) -> None:
            printed_on = ctx.game.catalogue.printed_on(self)
            granted_by = None if printed_on == card.card else printed_on
            ctx.game.emit(ev.ReboundExiled(card.id, card.card, ctx.controller, RULE, granted_by))
            delay(ctx, self.next_upkeep, {IT.name: (card.id,)}, rule=RULE)

        proposal.destination, proposal.rule = "exile", RULE
        proposal.afterwards.append(wait_in_exile)

    def missed(self, ctx: Context, move: Move) -> None:
        spell = ctx.source
        ctx.game.emit(ev.ReboundSkipped(spell.id, spell.card, ctx.controller, *self._why_not(ctx, move)))

    def _why_not(self, ctx: Context, move: Move) -> Obstacle:
        game, spell = ctx.game, ctx.source
        if spell.kind == "copy":
            return Obstacle("a copy is not cast from your hand", "707.10")
        if not FROM_YOUR_HAND.matches(ctx, spell):
            return Obstacle("not cast from your hand", RULE, _stolen_by(game, spell))
        if move.reason == "resolve" and game.traits(spell).is_permanent:
            return Obstacle("a permanent spell does not go to the graveyard as it resolves", "608.3")
        if move.reason == "resolve" and self.keyword not in spell.traits.keywords:
            return Obstacle("it lost rebound before it finished resolving", RULE, game.catalogue.printed_on(self))
        if move.reason == "resolve":
            return Obstacle("another replacement effect was chosen", "616.1", move.replaced_by[0])
        if move.reason == "fizzle":
            return Obstacle("all its targets were illegal", "608.2b")
        if game.cause == spell.id:
            return Obstacle("it moved itself as it resolved", "608.2n", spell.traits.name)
        cause = None if game.cause is None else game.state.find(game.cause)
        responsible = None if cause is None else cause.traits.name
        if move.reason == "counter":
            return Obstacle("it was countered", "701.6a", responsible)
        return Obstacle("it left the stack without resolving", RULE, responsible)

    def describe(self, words: Words) -> str:
        return "Exile this spell as it resolves, and you may cast it again at your next upkeep."


REBOUND: Final = Keyword("rebound", (_Rebound(),))
