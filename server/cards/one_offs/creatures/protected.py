"""Creatures whose protection depends on the game."""

from events.state import GameObject
from server.cards.keywords.protection import protection
from server.cards.notation.objects.matching import Filter
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.words import Words


class _ColorsYouControl(Filter, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        game = ctx.game
        yours = "".join(game.traits(permanent).colors for permanent in game.permanents(ctx.controller))
        return any(color in yours for color in game.traits(each).colors)

    def describe(self, words: Words) -> str:
        return "each color among your permanents"

    def phrase(self, words: Words, *, plural: bool = False, head: str = "") -> str:
        return self.describe(words)


one_off("Empty-Shrine Kannushi", "09822c78fd87", protection(_ColorsYouControl()))
