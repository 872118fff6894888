"""701.10b-c: doubling power and toughness."""

from server.cards.notation.effects.lasting import Modify
from server.cards.notation.objects.groups import each_of
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import PowerOf, ToughnessOf
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Intent, Selector, Target
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.durations import Duration
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.layers.continuous_effect import locked_name


class Doubling(Modify, frozen=True):
    """Each gets an effect of its own, by the size that it had before any was doubled."""

    def run(self, ctx: Context) -> Play[None]:
        (boost,) = self.effect.modifications
        each_one = [{AFFECTED: (each.id,)} for each in ctx.permanents(self.subject)]
        for values in [{**one, locked_name(0): boost.measure(ctx.with_values({**one}))} for one in each_one]:
            start_effect(ctx, self.effect, self.until, values)
        yield from ()

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help", None

    def describe(self, words: Words) -> str:
        sizes = (
            "power" if isinstance(each, PowerOf) else "toughness" for each in self.effect.modifications[0].children()
        )
        return f"double the {' and '.join(sizes)} of {each_of(self.subject, words)}{self.duration(words)}"


def doubling(subject: Selector, stats: str, until: Duration) -> Doubling:
    """`stats` is "power", "toughness" or "power and toughness"."""
    power = PowerOf(THE_AFFECTED) if "power" in stats else 0
    toughness = ToughnessOf(THE_AFFECTED) if "toughness" in stats else 0
    return Doubling(subject, Continuous(THE_AFFECTED, (Boost(power, toughness),)), until)
