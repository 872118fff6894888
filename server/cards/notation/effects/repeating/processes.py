"""608.2c: "repeat this process"."""

from typing import Final, Literal

from server.cards.notation.objects.groups import Each
from server.cards.notation.words.english import counted
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.parts import Condition, Effect, Number
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle
from server.rules.turn.loops import MOST_FORCED_ROUNDS, draw_by_loop

_AGAIN: Final = "again"
_BEGAN: Final = "as the round began"
_AS_OFTEN_AS_SAID: Final = -1


def _progress(game: Game) -> str:
    """It changes whenever an object moves, life changes, or chance is called on."""
    state = game.state
    return f"{game.next_id} {state.memory.random_draws} {[each.life for each in state.players]}"


class Again(Effect, frozen=True):
    """Has the `Process` around it go on: `times` more and no further, or else for as long as it comes to this."""

    times: Number | None = None

    def possible(self, ctx: Context) -> bool | None:
        """732.1: to choose to repeat what changed nothing gets nowhere."""
        return ctx.values.get(_BEGAN) != _progress(ctx.game)

    def apply(self, ctx: Context) -> None:
        ctx.values[_AGAIN] = _AS_OFTEN_AS_SAID if self.times is None else ctx.count(self.times)

    def describe(self, words: Words) -> str:
        if self.times is None:
            return "repeat this process"
        return f"repeat this process {'once' if self.times == 1 else counted(self.times, 'more time', words)}"


class Process(Effect, frozen=True):
    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        game, known, forced = ctx.game, set(ctx.values), 0
        most = MOST_FORCED_ROUNDS + len(game.state.objects)
        while True:
            decisions = game.state.memory.decisions
            again = yield from self._round(ctx, known)
            if again != _AS_OFTEN_AS_SAID:
                break
            forced = forced + 1 if game.state.memory.decisions == decisions else 0
            if forced > most:
                draw_by_loop(game)
        for _ in range(again):
            yield from self._round(ctx, known)

    def _round(self, ctx: Context, known: set[str]) -> Play[int]:
        ctx.values = {name: value for name, value in ctx.values.items() if name in known or isinstance(value, int)}
        ctx.values[_BEGAN] = _progress(ctx.game)
        yield from self.effect.run(ctx)
        settle(ctx.game)
        again = ctx.values.pop(_AGAIN, 0)
        del ctx.values[_BEGAN]
        return again if isinstance(again, int) else 0

    def describe(self, words: Words) -> str:
        return self.effect.describe(words)


class TwoShare(Condition, frozen=True):
    group: Each
    quality: Literal["color", "card type"]

    def holds(self, ctx: Context) -> bool:
        traits = [ctx.game.traits(each) for each in ctx.known(self.group)]
        qualities = [one for each in traits for one in (each.colors if self.quality == "color" else each.types)]
        return len(set(qualities)) < len(qualities)

    def describe(self, words: Words) -> str:
        return f"two {self.group.phrase(words, plural=True)} share a {self.quality}"
