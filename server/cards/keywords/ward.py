"""702.21: ward."""

from collections.abc import Iterator
from typing import ClassVar, Final

from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import when
from server.cards.notation.costs.costs import cost, cost_label
from server.cards.notation.effects.optional import Unless
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.stack import CounterIt
from server.cards.notation.objects.references import IT, ControllerOf, Remembered
from server.cards.notation.triggers.status import TARGETING, newly_targeted
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Trigger
from server.rules.core.model.words import Words

WARD_IGNORED: Final = "can't have its ward trigger"
_THAT_ONE: Final = Remembered(IT.name, "that spell or ability")


class _TargetedByAnOpponent(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = TARGETING
    awaits_targets: ClassVar[bool] = True

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        aimed = ctx.game.state.objects.get(getattr(event, "object", None) or 0)
        if aimed is None or aimed.choices is None or aimed.controller == ctx.controller:
            return
        silenced = WARD_IGNORED in ctx.game.traits(ctx.source).restrictions
        if not silenced and ctx.source.id in newly_targeted(aimed.choices, event):
            yield {IT.name: (aimed.id,)}

    def describe(self, words: Words) -> str:
        return f"whenever an opponent's spell or ability targets {words.itself}"


class _StillOnTheStack(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return bool(ctx.objects(_THAT_ONE))

    def describe(self, words: Words) -> str:
        return "it is still on the stack"


def ward(price: str | Cost) -> Keyword:
    tax = Unless(CounterIt(_THAT_ONE), ControllerOf(IT), cost(price))
    return Keyword("ward", (when(_TargetedByAnOpponent(), If(_StillOnTheStack(), tax)),), cost_label(cost(price)))
