"""What another player may have you do."""

from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import clause
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class MayHaveYou(May, frozen=True):
    def is_taken(self, ctx: Context) -> Play[bool]:
        for seat in ctx.players(self.who)[:1]:
            you = ctx.game.state.players[ctx.controller].name
            text = f"have {you} {clause(self.effect, ctx.words()).removeprefix('you ')}"
            return (yield from ask_may(ctx.game, seat, ctx.source, text))
        return False

    def _action(self, words: Words) -> str:
        return f"{self.who.describe(words)} may have you {clause(self.effect, words).removeprefix('you ')}"
