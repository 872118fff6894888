"""603.2: trigger conditions made of other trigger conditions."""

import re
from collections.abc import Iterable, Iterator, Sequence

from events.values import Bindings, Bound
from events.vocabulary import Event
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, IT_BEFORE, THE_PLAYER
from server.cards.notation.words.english import mixed, uninflected
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Trigger
from server.rules.core.model.words import Words
from server.rules.effects.triggers import Gathering


class Around(Trigger, frozen=True):
    trigger: Trigger

    @property
    def watches(self) -> tuple[type[Event], ...]:  # type: ignore[override]
        return self.trigger.watches

    @property
    def looks_back(self) -> bool:  # type: ignore[override]
        return self.trigger.looks_back

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        return self.trigger.occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        return self.trigger.describe(words)


class While(Around, frozen=True):
    """Unlike an intervening "if", the condition is not looked at again as the ability resolves."""

    condition: Condition

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        for values in self.trigger.occurrences(ctx, event):
            if self.condition.holds(ctx.with_values(ctx.values | values)):
                yield values

    def describe(self, words: Words) -> str:
        text = f"{self.trigger.describe(words)} while {self.condition.describe(words)}"
        text = re.sub(r"(?<= enters) while it came there( from .+) this turn$", r"\1", text)
        return re.sub(
            r" while it's (?!not )", " during ", re.sub(r"(?<= enters) while it is(?= (un)?tapped$)", "", text)
        )


class NotingController(Around, frozen=True):
    """Binds whoever controlled the subject of the event as `THE_PLAYER`."""

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        for values in self.trigger.occurrences(ctx, event):
            subject = ctx.with_values(values).known(IT_BEFORE if IT_BEFORE.name in values else IT)
            yield values | {THE_PLAYER.name: tuple(ctx.game.controller(each) for each in subject)}


class OncePer(Around, Gathering, frozen=True):
    """Occurrences that happen at once and agree on what `names` bind are one: ids are joined and amounts added."""

    names: tuple[str, ...] = ()

    def gather(self, found: Sequence[Bindings]) -> Iterable[Bindings]:
        merged: dict[tuple[Bound | None, ...], Bindings] = {}
        for values in found:
            total = merged.setdefault(tuple(map(values.get, self.names)), {})
            for name, value in values.items():
                total[name] = _joined(total.get(name), value)
        return merged.values()


class OneOrMore(OncePer, frozen=True):
    def describe(self, words: Words) -> str:
        text = self.trigger.describe(words)
        filter = next((each for each in self.trigger.walk() if isinstance(each, Filter)), None)
        before, one, after = text.partition(f" {any_that_is(filter, words)}") if filter else (text, "", "")
        if filter is None or not one.startswith((" a ", " an")):
            return f"{text} (once for all that do so together)"
        if before == "whenever a player mills" and not self.names:
            return f"whenever one or more {mixed(filter.phrase(words, plural=True))} are milled{after}"
        if before == "whenever":
            after = f" {uninflected(after.lstrip())}"
        return f"{before} one or more {mixed(filter.phrase(words, plural=True))}{after}"


def _joined(old: Bound | None, new: Bound) -> Bound:
    if isinstance(old, tuple) and isinstance(new, tuple):
        return tuple(dict.fromkeys(old + new))
    return old + new if isinstance(old, int) and isinstance(new, int) else new
