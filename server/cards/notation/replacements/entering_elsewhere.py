"""616.1b: a permanent that enters under another player's control."""

from server.cards.notation.objects.references import OPPONENTS
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play, afresh
from server.rules.effects.replacement import AsThisEnters


class EntersUnderAnOpponent(AsThisEnters, frozen=True):
    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        def choose() -> Play[list[int]]:
            ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose who controls it")
            for seat in ctx.players(OPPONENTS):
                ask.add_entity("choose", seat, seat)
            return ask.pick(1, 1)

        for seat in (yield from afresh(ctx.game, choose)):
            proposal.controller = seat

    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} enters under the control of an opponent whom you choose")
