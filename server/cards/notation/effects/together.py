"""Moves that take in more than one thing at once."""

from events.state import GameObject
from server.cards.notation.effects.binding import Picking
from server.cards.notation.effects.moves import Put
from server.cards.notation.objects.matching import Suffix
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.proposals import Move
from server.rules.core.questions import Play


class EachPuts(Effect, frozen=True):
    """101.4: each player chooses, and then it all moves. `choice` and `put` are about `EACH_ONE`."""

    who: Selector
    put: Put
    choice: Picking | None = None

    def run(self, ctx: Context) -> Play[None]:
        moves: list[Move] = []
        for _ in ctx.each_player(self.who):
            if self.choice is not None:
                yield from self.choice.run(ctx)
            moves += self.put.moves(ctx)
        yield from move(ctx.game, moves)

    def describe(self, words: Words) -> str:
        return f"for {self.who.describe(words)} at once, {self.put.describe(words)}"


class NamedLike(Suffix, frozen=True):
    model: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        name = ctx.game.traits(each).name
        return any(ctx.game.traits(model).name == name for model in ctx.known(self.model))

    def describe(self, words: Words) -> str:
        return f"that shares a name with {self.model.describe(words)}"
