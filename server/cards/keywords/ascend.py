"""702.131: ascend, and the city's blessing."""

from typing import ClassVar, Final

from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.effects.state_triggers import AnyTime

_BLESSING: Final = Mark("city's blessing", int)
_ENOUGH: Final = 10


def _ascend(ctx: Context) -> None:
    game, seat = ctx.game, ctx.controller
    if not _BLESSING.is_on(game.state.players[seat]) and len(game.permanents(seat)) >= _ENOUGH:
        _BLESSING.set(game, seat, 1)


class Ascend(Effect, frozen=True):
    """On an instant or sorcery."""

    def apply(self, ctx: Context) -> None:
        _ascend(ctx)

    def describe(self, words: Words) -> str:
        return "ascend"


class _Ascends(AnyTime, frozen=True):
    def enforce(self, ctx: Context) -> None:
        _ascend(ctx)

    def describe(self, words: Words) -> str:
        return "Once you control ten permanents, you get the city's blessing."


ASCEND: Final = Keyword("ascend", (_Ascends(),))


class Blessed(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def holds(self, ctx: Context) -> bool:
        return _BLESSING.is_on(ctx.game.state.players[ctx.controller])

    def describe(self, words: Words) -> str:
        return "you have the city's blessing"

    def denial(self, words: Words) -> str:
        return "you lack the city's blessing"
