"""500.8, 724.2: ending the combat phase, and adding a beginning phase."""

from events import vocabulary as ev
from server.cards.notation.effects.turns import steps_left_in_phase
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.turn.ending_early import end_the_combat_phase


class EndTheCombatPhase(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        return end_the_combat_phase(ctx.game, ctx.controller, ctx.source.traits.name)

    def describe(self, words: Words) -> str:
        return "end the combat phase"


class AddBeginningPhase(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        ctx.game.emit(
            ev.StepsAdded(("untap", "upkeep", "draw"), steps_left_in_phase(ctx.game.state), "500.8", ctx.game.cause)
        )

    def describe(self, words: Words) -> str:
        return "after this phase, there is an additional beginning phase"
