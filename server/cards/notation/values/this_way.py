"""608.2c: the objects that an earlier step of the same ability did something to."""

from collections.abc import Iterable

from events.state import GameObject
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import MOVED
from server.cards.notation.objects.undefined import is_undefined
from server.rules.core.context import Context
from server.rules.core.keys import built_alike
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.words import Words


class ThisWay(Each, frozen=True):
    """Those of `these` that fit, even if they have moved on. They may be taken `as_they_were` before that step.

    With `arrived`, those that a replacement effect sent to another zone do not count (614.6).
    """

    these: Selector = MOVED
    verb: str = ""
    as_they_were: bool = False
    arrived: str = ""

    def includes(self, ctx: Context, each: GameObject) -> bool:
        return each.id in self.scan(ctx)

    def scan(self, ctx: Context) -> Iterable[int]:
        state, ids = ctx.game.state, self.these.select(ctx)
        if self.arrived:
            ids = [each for each in ids if (found := state.find(each)) and found.zone == self.arrived]
        if self.as_they_were:
            ids = [old for old, new, _ in state.memory.this_turn.moves if new in ids]
        fitting = [each for each in ids if (found := state.find(each)) and self.filter.matches(ctx, found)]
        return fitting + [each for each in ids if is_undefined(each) and built_alike(self.filter, CARD)]

    def phrase(self, words: Words, *, plural: bool = False) -> str:
        verb = "put into a graveyard" if (self.verb, self.arrived) == ("moved", "graveyard") else self.verb
        return f"{self.filter.phrase(words, plural=plural)} {verb} this way"

    def describe(self, words: Words) -> str:
        return f"the {self.phrase(words)}"

    def is_yours(self, words: Words) -> bool:
        return self.these.is_yours(words)


class NonePut(Condition, frozen=True):
    """Whether none of what an earlier step was to move has reached the zone."""

    these: Selector
    zone: str

    def holds(self, ctx: Context) -> bool:
        return not any(each.zone == self.zone for each in ctx.known(self.these))

    def describe(self, words: Words) -> str:
        return f"no card was put {'into your hand' if self.zone == 'hand' else 'onto the battlefield'} this way"
