"""603.2h: "do this only once each turn"."""

from collections.abc import Iterable
from typing import Final

from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.triggers.combined import Around
from server.cards.notation.words.english import unfinished
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

# On the player, since the source may be gone while its abilities still wait: the turn, and the sources used in it.
_TURN: Final = Mark("done once in turn", int)
_SOURCES: Final = Mark[tuple[int, ...]]("done once by", tuple)


def _done(ctx: Context) -> tuple[int, ...]:
    state = ctx.game.state
    player = state.players[ctx.controller]
    return (_SOURCES.get(player) or ()) if _TURN.get(player) == state.turn else ()


class UnlessDone(Around, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        return () if ctx.source.id in _done(ctx) else self.trigger.occurrences(ctx, event)


class TheOneTime(Effect, frozen=True):
    """The action that may be taken only once."""

    effect: Effect

    def possible(self, ctx: Context) -> bool | None:
        return self.effect.possible(ctx)

    def run(self, ctx: Context) -> Play[None]:
        _SOURCES.note(ctx.game, ctx.controller, (*_done(ctx), ctx.source.id))
        _TURN.note(ctx.game, ctx.controller, ctx.game.state.turn)
        yield from self.effect.run(ctx)

    def describe(self, words: Words) -> str:
        return self.effect.describe(words)


class OnceEachTurn(Effect, frozen=True):
    """An offer, with `TheOneTime` in it. Abilities that were already waiting do not make it again."""

    offer: Effect

    def run(self, ctx: Context) -> Play[None]:
        if ctx.source.id not in _done(ctx):
            yield from self.offer.run(ctx)

    def describe(self, words: Words) -> str:
        return f"{unfinished(self.offer.describe(words))} (at most once each turn)"
