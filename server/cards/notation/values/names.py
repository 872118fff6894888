"""201.2: conditions on the names of a group."""

from collections import Counter
from typing import ClassVar

from server.cards.notation.objects.groups import Each
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, spelled
from server.rules.effects.names import names_of


class ShareAName(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    group: Each
    least: int

    def holds(self, ctx: Context) -> bool:
        names = Counter(name for each in ctx.objects(self.group) for name in names_of(ctx.game, each))
        return max(names.values(), default=0) >= self.least

    def describe(self, words: Words) -> str:
        return f"{spelled(self.least)} or more {self.group.phrase(words, plural=True)} share a name"
