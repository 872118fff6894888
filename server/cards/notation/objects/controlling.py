"""The players who control something."""

from collections.abc import Sequence

from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import indefinite
from server.rules.core.context import Context
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Selector


class WhoControl(Selector, frozen=True):
    among: Selector
    filter: Filter

    def select(self, ctx: Context) -> Sequence[int]:
        controlling = {each.controller for each in ctx.game.permanents() if self.filter.matches(ctx, each)}
        return [seat for seat in self.among.select(ctx) if seat in controlling]

    def describe(self, words: Words) -> str:
        return f"{self.among.describe(words)} who controls {indefinite(self.filter.phrase(words))}"
