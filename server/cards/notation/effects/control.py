"""613.1b, 701.12: gaining and exchanging control of permanents."""

from typing import ClassVar, Final

from server.cards.notation.effects.lasting import ModifyFor, duration_words
from server.cards.notation.objects.groups import all_of
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.notation.words.english import told_to
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.words import Words
from server.rules.effects.lasting import AFFECTED, start_effect

_CONTROL: Final = Continuous(THE_AFFECTED, (UnderYourControl(),))


class GainControl(ModifyFor, frozen=True):
    def describe(self, words: Words) -> str:
        gains = told_to(self.player, "gain", words)
        return f"{gains} control of {all_of(self.subject, words)}{duration_words(self.until, words)}"


class ExchangeControl(Effect, frozen=True):
    """701.12a-b: it happens whole or not at all."""

    intent: ClassVar[Intent] = "harm"
    pair: Selector
    control: Continuous = _CONTROL

    def possible(self, ctx: Context) -> bool | None:
        return len({each.controller for each in ctx.permanents(self.pair)}) == 2

    def apply(self, ctx: Context) -> None:
        pair = ctx.permanents(self.pair)
        seats = [each.controller for each in reversed(pair)]
        if len(pair) == len(set(seats)) == 2:
            for each, seat in zip(pair, seats, strict=True):
                start_effect(Context(ctx.game, ctx.source, seat), self.control, "", {AFFECTED: (each.id,)})

    def describe(self, words: Words) -> str:
        return f"exchange control of {self.pair.describe(words)}"
