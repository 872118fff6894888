"""702.100: evolve."""

from collections.abc import Iterator
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import when
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.objects.filters import CREATURE, YOURS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import IT, SELF
from server.cards.notation.triggers.triggers import if_matches, whenever
from server.cards.notation.triggers.zone_changes import Enters
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Condition, Trigger
from server.rules.core.model.words import Words


class _Outgrown(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        mine = ctx.game.traits(ctx.source)
        # 702.100c
        return any(
            "Creature" in mine.types
            and "Creature" in its.types
            and (its.power > mine.power or its.toughness > mine.toughness)
            for its in map(ctx.game.traits, ctx.known(IT))
        )

    def describe(self, words: Words) -> str:
        return f"it has greater power or toughness than {words.itself}"


class Evolves(Trigger, frozen=True):
    """702.100b: its own evolve ability puts one or more counters on it."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        cause = ctx.game.state.find(event.cause or 0)
        ability = cause and cause.link and ctx.game.catalogue.ability(cause.link.ability)
        evolved = cause and cause.source == event.target and isinstance(getattr(ability, "only_if", None), _Outgrown)
        if evolved and event.change > 0:
            yield from if_matches(ctx, self.filter, event.target, event.target)

    def describe(self, words: Words) -> str:
        return whenever(self.filter, "evolves", words)


EVOLVE: Final = Keyword("evolve", (when(Enters(CREATURE & YOURS), AddCounters(SELF, "+1/+1"), only_if=_Outgrown()),))
