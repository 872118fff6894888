"""707.4, 707.9: permanents that become copies, and the exceptions that only copy effects make."""

from collections.abc import Sequence
from typing import ClassVar, Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bound
from server.cards.notation.effects.lasting import duration_words
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.words.counting import with_counters
from server.cards.notation.words.english import agreeing, indefinite
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect, Layer, Modification, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.effects.copy_layers import add_copy_layer
from server.rules.effects.durations import Duration, never_starts
from server.rules.effects.lasting import AFFECTED
from server.rules.effects.triggers import settle
from server.rules.layers.copiable import as_it_would_enter, copiable_values


class SetName(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.TYPE
    name: str

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.name = self.name

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} named {self.name}"


class ExtraCounters(Node, frozen=True):
    """707.9e-f: an exception that is no characteristic. It may be `only_for` a copy of that card type."""

    counter: str
    count: Number
    only_for: str = ""

    def add(self, ctx: Context, proposal: Move) -> None:
        if self.only_for in ("", *ctx.game.face(as_it_would_enter(ctx.game, proposal)).traits.types):
            proposal.counters[self.counter] = proposal.counters.get(self.counter, 0) + ctx.count(self.count)

    def describe(self, words: Words) -> str:
        proviso = f" if it's {indefinite(self.only_for.lower())}" if self.only_for else ""
        return f"it enters {with_counters(self.counter, self.count, words)}{proviso}"


# It stands for a copy effect that has a duration. The permanent's own layers say what is copied.
IS_A_COPY: Final = Continuous(THE_AFFECTED, (Restrict("is a copy"),))


def exception_keys(ctx: Context, exceptions: Continuous | None) -> list[str]:
    return [] if exceptions is None else [ctx.game.catalogue.key(exceptions)]


def except_words(exceptions: Continuous | None, words: Words, *, plural: bool = False) -> str:
    return "" if exceptions is None else f", except {'they' if plural else 'it'} {exceptions.predicates(words, plural)}"


def time_limit(ctx: Context, marker: Continuous, until: Duration, permanents: Sequence[GameObject]) -> int:
    """Starts the lasting effect with which a copy effect will end, and gives its id."""
    effect = ctx.with_values({AFFECTED: tuple(each.id for each in permanents)}).as_ongoing(marker, until)
    ctx.game.emit(ev.EffectStarted(effect))
    return effect.id


class BecomeCopy(Effect, frozen=True):
    subject: Selector
    original: Selector
    exceptions: Continuous | None = None
    until: Duration = ""
    marker: Continuous = IS_A_COPY

    def apply(self, ctx: Context) -> None:
        game, permanents = ctx.game, ctx.permanents(self.subject)
        originals = [each for each in ctx.known(self.original) if game.face(each).characteristics.is_permanent]
        for original in originals[:1] if permanents and not never_starts(ctx, self.until) else ():
            settle(game)
            layer = copiable_values(game, original, exception_keys(ctx, self.exceptions))
            if self.until:
                layer = replace(layer, effect=time_limit(ctx, self.marker, self.until, permanents))
            for each in permanents:
                add_copy_layer(game, each, layer)
            settle(game)

    def describe(self, words: Words) -> str:
        plural = self.subject.plural
        becomes = f"{self.subject.describe(words)} {'become copies' if plural else 'becomes a copy'}"
        text = f"{becomes} of {self.original.describe(words)}{duration_words(self.until, words)}"
        return text + except_words(self.exceptions, words, plural=plural)
