"""Creatures that grow by the damage that is kept from you."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import when
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.amounts import THAT_MUCH, ThatMuch
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.effects.triggers import Gathering


class _DamageToYouIsPrevented(Gathering, frozen=True):
    """615.13: once for each prevention effect, however many sources it stops at once."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.DamagePrevented,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.DamagePrevented)
        return [{ThatMuch.name: event.amount, "by": event.by}] if event.target == ctx.controller else []

    def gather(self, found: Sequence[Bindings]) -> Iterable[Bindings]:
        totals: Counter[object] = Counter()
        for each in found:
            amount = each[ThatMuch.name]
            totals[each["by"]] += amount if isinstance(amount, int) else 0
        return [{ThatMuch.name: total} for total in totals.values()]

    def describe(self, words: Words) -> str:
        return "whenever damage to you is prevented"


one_off("Selfless Squire", "47a0157ba9e8", when(_DamageToYouIsPrevented(), AddCounters(SELF, "+1/+1", THAT_MUCH)))
