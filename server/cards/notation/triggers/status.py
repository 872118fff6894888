"""603.2: trigger conditions about a permanent that stays where it is."""

from collections.abc import Iterator
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings, Choices
from events.vocabulary import Event
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, OTHER_ONE
from server.cards.notation.triggers.triggers import whenever
from server.cards.notation.values.amounts import ThatMuch
from server.cards.notation.words.english import indefinite
from server.rules.core.context import Context
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words


def _is_permanent(ctx: Context, filter: Filter, entity: int) -> bool:
    each = ctx.game.state.find(entity)
    return each is not None and each.zone == "battlefield" and filter.matches(ctx, each)


class BecomesTapped(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.Tapped,)
    verb: ClassVar[str] = "becomes tapped"
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.Tapped | ev.Untapped)
        return ({IT.name: (each,)} for each in event.objects if fits(ctx, self.filter, each))

    def describe(self, words: Words) -> str:
        return whenever(self.filter, self.verb, words)


class BecomesUntapped(BecomesTapped, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.Untapped,)
    verb: ClassVar[str] = "becomes untapped"


class GetsCounters(Trigger, frozen=True):
    """122.6: also as it enters with them. It triggers once for them all, or `singly`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)
    filter: Filter
    counter: str
    singly: bool = False

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        if event.counter == self.counter and event.change > 0 and _is_permanent(ctx, self.filter, event.target):
            for amount in [1] * event.change if self.singly else [event.change]:
                yield {IT.name: (event.target,), ThatMuch.name: amount}

    def describe(self, words: Words) -> str:
        counters = (
            f"{indefinite(self.counter)} counter is" if self.singly else f"one or more {self.counter} counters are"
        )
        return f"whenever {counters} put on {any_that_is(self.filter, words)}"


TARGETING: Final = (ev.SpellCast, ev.AbilityActivated, ev.TriggerStacked, ev.SpellCopied, ev.TargetsChanged)


def newly_targeted(choices: Choices, event: Event) -> list[int]:
    """What one of the `TARGETING` events made a target, each once."""
    before = sum(event.previous, ()) if isinstance(event, ev.TargetsChanged) else ()
    return [target for target in dict.fromkeys(sum(choices.targets, ())) if target not in before]


class BecomesTarget(Trigger, frozen=True):
    """Binds the spell or ability, which must fit `by`, as `OTHER_ONE`."""

    watches: ClassVar[tuple[type[Event], ...]] = TARGETING
    awaits_targets: ClassVar[bool] = True
    filter: Filter
    by: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        aimed = ctx.game.state.find(getattr(event, "object", None) or 0)
        if aimed is None or aimed.choices is None or not self.by.matches(ctx, aimed):
            return
        # 601.2c: it was still there when it was targeted, even if it has since paid a cost.
        announced = isinstance(event, ev.SpellCast | ev.AbilityActivated)
        for target in newly_targeted(aimed.choices, event):
            if (announced or target in ctx.game.state.objects) and _is_permanent(ctx, self.filter, target):
                yield {IT.name: (target,), OTHER_ONE.name: (aimed.id,)}

    def describe(self, words: Words) -> str:
        return whenever(self.filter, f"becomes the target of {any_that_is(self.by, words)}", words)
