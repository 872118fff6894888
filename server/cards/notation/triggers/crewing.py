"""702.122b: a creature crews a Vehicle."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.costs.threshold_costs import TapTotalPower
from server.cards.notation.objects.references import IT
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.costs import TAPPED
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words


class Crews(Trigger, frozen=True):
    """Binds the Vehicle as `IT`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.AbilityActivated,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.AbilityActivated)
        if event.link is None or ctx.source.id not in ctx.with_values(event.link.values).bound(TAPPED):
            return
        ability = ctx.game.catalogue.ability(event.link.ability)
        parts = ability.cost.parts if isinstance(ability, Activated) else ()
        if any(isinstance(each, TapTotalPower) and not each.purpose for each in parts):
            yield {IT.name: (event.source or 0,)}

    def describe(self, words: Words) -> str:
        return f"whenever {words.itself} crews a Vehicle"
