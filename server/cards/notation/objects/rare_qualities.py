"""Filters that ask about an object's card or the mana that it could make."""

from __future__ import annotations

from events.state import GameObject
from server.cards.notation.objects.matching import Adjective
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.layers.copiable import DOUBLE_FACED


class DoubleFaced(Adjective, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.definition(each.own.definition).layout in DOUBLE_FACED

    def describe(self, words: Words) -> str:
        return "double-faced"
