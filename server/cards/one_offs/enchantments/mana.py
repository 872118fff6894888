"""Enchantments that add mana by a triggered ability."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.mana import AddMana, Fixed, Repeated
from server.cards.notation.effects.optional import May
from server.cards.notation.objects.filters import ControlledBy, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.targets import target_opponent
from server.cards.notation.triggers.steps import BeginningOfAMain
from server.cards.notation.values.amounts import Count
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.marks import Mark
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_ADDED_ON: Final = Mark("last used on turn", int)


class _NotYetThisTurn(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return _ADDED_ON.get(ctx.source) != ctx.game.state.turn

    def describe(self, words: Words) -> str:
        return "this ability has added no mana this turn"


class _AddAndRemember(AddMana, frozen=True):
    """To add no mana is not to add mana."""

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        before = len(game.state.players[ctx.controller].mana)
        yield from super().run(ctx)
        if len(game.state.players[ctx.controller].mana) > before and game.exists(ctx.source):
            _ADDED_ON.set(game, ctx.source.id, game.state.turn)


_islands = Count(Each(Subtype("Island") & ControlledBy(target_opponent())))
one_off(
    "Carpet of Flowers",
    "6441a9f9f760",
    when(
        BeginningOfAMain("main1"),
        May(_AddAndRemember(Repeated(Fixed(tuple(COLORS)), _islands))),
        only_if=_NotYetThisTurn(),
    ),
)
