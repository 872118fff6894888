"""509.4: tokens that are created blocking."""

from msgspec.structs import replace

from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.references import MOVED
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class CreateBlocking(Effect, frozen=True):
    tokens: CreateTokens
    attacker: Selector

    def run(self, ctx: Context) -> Play[None]:
        blocking = next(iter(self.attacker.select(ctx)), None)
        MOVED.bind(ctx, (yield from move(ctx.game, [replace(e, blocking=blocking) for e in self.tokens.proposed(ctx)])))

    def describe(self, words: Words) -> str:
        return f"{self.tokens.describe(words)}, blocking {self.attacker.describe(words)}"
