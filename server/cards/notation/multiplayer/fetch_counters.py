"""Fetch counters, which let the player who exiled a card play it later."""

from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.objects.matching import Suffix
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_FETCHED_BY: Final = Mark[tuple[int, ...]]("fetched by", tuple)
FETCH: Final = "fetch"


class Fetch(AddCounters, frozen=True):
    """For cards that its ability has just exiled. It also notes whose ability that was."""

    def run(self, ctx: Context) -> Play[None]:
        for card in ctx.objects(self.subject):
            _FETCHED_BY.note(ctx.game, card.id, (ctx.controller,))
        return super().run(ctx)


class YouFetched(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return FETCH in each.counters and _FETCHED_BY.get(each) == (ctx.controller,)

    def describe(self, words: Words) -> str:
        return "that you exiled with a fetch counter"
