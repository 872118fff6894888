"""118: costs that are spread over several objects, or that put cards back into a library."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from events.state import GameObject
from events.values import Zone
from server.cards.notation.costs.costs import PickedCost, payers_objects
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import CHOSEN, MOVED, YOU
from server.cards.notation.words.english import counted, indefinite
from server.rules.actions.counters import remove_counters
from server.rules.core.asking import ask_objects
from server.rules.core.context import Context
from server.rules.core.model.costs import CostPart
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class RemoveCountersAmong(CostPart, frozen=True):
    """The payer takes them off one at a time, from any of their permanents that fit."""

    filter: Filter
    counter: str
    count: int

    def _holders(self, ctx: Context) -> list[GameObject]:
        mine = payers_objects(ctx, "battlefield")
        return [each for each in mine if self.counter in each.counters and self.filter.matches(ctx, each)]

    def _held(self, ctx: Context) -> int:
        return sum(each.counters[self.counter] for each in self._holders(ctx))

    def payable(self, ctx: Context) -> bool:
        return self._held(ctx) >= self.count

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        game, taken = ctx.game, Counter[int]()
        for owed in range(self.count, 0, -1):
            left = [each for each in self._holders(ctx) if each.counters[self.counter] > taken[each.id]]
            takes_all = self._held(ctx) - taken.total() <= owed
            text = f"choose where to remove {indefinite(self.counter)} counter from"
            ask = ask_objects(game, ctx.controller, "choose", left[:1] if takes_all else left, ctx.source, text)
            taken.update(each.id for each in (yield from ask.pick(1, 1)))
        for holder, count in taken.items():
            if holder in game.state.objects:
                remove_counters(game, holder, self.counter, count)

    def describe(self, words: Words) -> str:
        counters = counted(self.count, f"{self.counter} counter", words)
        return f"remove {counters} from among {self.filter.phrase(words, plural=True)}"


class BottomFromGraveyard(PickedCost, frozen=True):
    verb: ClassVar[str] = "bottom"
    zone: ClassVar[Zone] = "graveyard"
    from_graveyard: ClassVar[bool] = True

    def will_take(self, ctx: Context, card: GameObject) -> bool:
        return self.filter.matches(ctx, card)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        CHOSEN.bind(ctx, picked)
        yield from PutInLibrary(CHOSEN, (BOTTOM,), YOU).run(ctx)
        for name in (CHOSEN.name, MOVED.name):
            ctx.values.pop(name, None)

    def describe(self, words: Words) -> str:
        return f"put {self.things(words)} on the bottom of your library"
