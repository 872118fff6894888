"""Filters that ask about an object's card or the mana that it could make."""

from __future__ import annotations

from events.state import GameObject
from server.cards.notation.objects.matching import Adjective, Suffix
from server.cards.notation.statics.mana_rules import mana_it_could_produce
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.layers.copiable import DOUBLE_FACED


class AbleToProduce(Suffix, frozen=True):
    """106.7."""

    mana: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.mana in mana_it_could_produce(ctx.game, each)

    def describe(self, words: Words) -> str:
        return f"that could produce {{{self.mana}}}"


class DoubleFaced(Adjective, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.definition(each.own.definition).layout in DOUBLE_FACED

    def describe(self, words: Words) -> str:
        return "double-faced"
