"""118, 122: removing counters of whatever kinds from the source, as a cost."""

from collections.abc import Sequence

from events.state import GameObject
from events.values import Option
from server.cards.notation.words.english import counted
from server.rules.actions.counters import remove_counters
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.costs import CostPart
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class RemoveAnyOwnCounters(CostPart, frozen=True):
    count: int

    def payable(self, ctx: Context) -> bool:
        return ctx.game.exists(ctx.source) and sum(ctx.source.counters.values()) >= self.count

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        source = ctx.source
        for left in range(self.count, 0, -1):
            ask: Ask[str] = Ask(ctx.game, ctx.controller, "choose", source, "choose a counter to remove")
            kinds = list(source.counters) if ctx.game.exists(source) else []
            for counter in kinds[:1] if sum(source.counters.values()) <= left else kinds:
                ask.add(Option(counter, "choose", value=counter, text=counter), counter, source.id)
            for counter in (yield from ask.pick(1, 1)):
                remove_counters(ctx.game, source.id, counter, 1)

    def describe(self, words: Words) -> str:
        return f"remove {counted(self.count, 'counter', words)} from {words.itself}"
