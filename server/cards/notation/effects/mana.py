"""106: kinds of mana to add, and adding it."""

from typing import ClassVar

from server.cards.notation.effects.linked_choices import chosen_color
from server.cards.notation.effects.sequencing import clause
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import YOU
from server.cards.notation.values.measures import Devotion
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import does, listed, measured, repeatedly, told_to
from server.rules.core.ceilings import MOST_MANA_AT_ONCE, add_to_pool
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.mana_abilities import Mana, ManaBonus, ManaRestriction, mana_text
from server.rules.core.model.parts import Condition, Effect, Intent, Number, Selector
from server.rules.core.model.words import Words, spelled
from server.rules.core.questions import Play
from server.rules.mana.pool import choose_mana, empty_pool, keep_mana, restrict_mana


class Listed(Mana, frozen=True):
    """Mana whose options are all that there is to choose."""

    def choose(self, ctx: Context) -> Play[str]:
        return choose_mana(ctx, self.options(ctx))


class Fixed(Listed, frozen=True):
    outputs: tuple[str, ...]

    def options(self, ctx: Context) -> tuple[str, ...]:
        return self.outputs

    def describe(self, words: Words) -> str:
        return mana_text(self.outputs)


class AnyOfMana(Listed, frozen=True):
    kinds: tuple[Mana, ...]

    def options(self, ctx: Context) -> tuple[str, ...]:
        return tuple(dict.fromkeys(option for kind in self.kinds for option in kind.options(ctx)))

    def describe(self, words: Words) -> str:
        return listed([kind.describe(words) for kind in self.kinds], "or")


class OfTheChosenColor(Listed, frozen=True):
    def options(self, ctx: Context) -> tuple[str, ...]:
        return tuple(chosen_color(ctx))

    def describe(self, words: Words) -> str:
        return "one mana of the chosen color"


class ColorAmong(Listed, frozen=True):
    group: Each

    def options(self, ctx: Context) -> tuple[str, ...]:
        colors = "".join(ctx.game.traits(each).colors for each in ctx.objects(self.group))
        return tuple(color for color in COLORS if color in colors)

    def describe(self, words: Words) -> str:
        return f"one mana of any color among {self.group.phrase(words, plural=True)}"


class EachColorAmong(ColorAmong, frozen=True):
    def options(self, ctx: Context) -> tuple[str, ...]:
        return ("".join(super().options(ctx)),)

    def describe(self, words: Words) -> str:
        return f"one mana of each color among {self.group.phrase(words, plural=True)}"


class ByDevotion(Listed, frozen=True):
    def options(self, ctx: Context) -> tuple[str, ...]:
        return tuple(color * min(Devotion(color).value(ctx), MOST_MANA_AT_ONCE) for color in COLORS)

    def describe(self, words: Words) -> str:
        return "as much mana of any one color as your devotion to that color"


class Repeated(Listed, frozen=True):
    """One option, `count` times over."""

    mana: Mana
    count: Number

    def options(self, ctx: Context) -> tuple[str, ...]:
        return tuple(option * self.times(ctx) for option in self.mana.options(ctx))

    def times(self, ctx: Context) -> int:
        return min(ctx.count(self.count), MOST_MANA_AT_ONCE)

    def describe(self, words: Words) -> str:
        mana, count = self.mana.describe(words), self.count
        if mana == "one mana of any color":
            stuff = "mana in any combination of colors" if self.mixes else "mana of any one color"
            return f"{spelled(count)} {stuff}" if isinstance(count, int) else measured(count, stuff, words)
        manner = "" if _is_one_kind(self.mana) else ", in any combination" if self.mixes else ", all alike"
        return f"{mana}{repeatedly(unit(count), words)}{for_each(count, words)}{manner}"


class OneAndMore(Repeated, frozen=True):
    def times(self, ctx: Context) -> int:
        return min(1 + ctx.count(self.count), MOST_MANA_AT_ONCE)

    def describe(self, words: Words) -> str:
        return f"{self.mana.describe(words)}, and {super().describe(words)}"


def _is_one_kind(mana: Mana) -> bool:
    return isinstance(mana, Fixed) and len(mana.outputs) == 1


class Combination(Repeated, frozen=True):
    """An option is chosen for each of the times."""

    @property
    def mixes(self) -> bool:
        return True

    def choose(self, ctx: Context) -> Play[str]:
        mana = ""
        for _ in range(self.times(ctx)):
            mana += yield from self.mana.choose(ctx)
        return mana


class ManaIf(Mana, frozen=True):
    condition: Condition
    then: Mana
    otherwise: Mana

    def _now(self, ctx: Context) -> Mana:
        return self.then if self.condition.holds(ctx) else self.otherwise

    @property
    def mixes(self) -> bool:
        return self.then.mixes or self.otherwise.mixes

    def options(self, ctx: Context) -> tuple[str, ...]:
        return self._now(ctx).options(ctx)

    def choose(self, ctx: Context) -> Play[str]:
        return self._now(ctx).choose(ctx)

    def describe(self, words: Words) -> str:
        usual, condition = self.otherwise.describe(words), self.condition.describe(words)
        return f"{usual}, or {self.then.describe(words)} instead if {condition}"


class AfterDoing(Mana, frozen=True):
    """605.1a: for a mana ability that does something else before it adds mana."""

    acts_first: ClassVar[bool] = True
    effect: Effect
    mana: Mana

    def options(self, ctx: Context) -> tuple[str, ...]:
        return self.mana.options(ctx)

    def choose(self, ctx: Context) -> Play[str]:
        yield from self.effect.run(ctx)
        return (yield from self.mana.choose(ctx))

    def describe(self, words: Words) -> str:
        first = clause(self.effect, words)
        return f"{self.mana.describe(words)} (but first, {first})"


class AddMana(Effect, frozen=True):
    """Adds `mana`, `count` times over. What is `kept` stays in the pool until end of turn."""

    scales: ClassVar[str] = "count"
    mana: Mana
    who: Selector = YOU
    count: Number = 1
    kept: bool = False
    restriction: ManaRestriction | None = None

    @property
    def total(self) -> Mana:
        if self.count == 1:
            return self.mana
        return (Repeated if _is_one_kind(self.mana) else Combination)(self.mana, self.count)

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.players(self.who):
            chooser = ctx if seat == ctx.controller else Context(ctx.game, ctx.source, seat, ctx.values)
            if mana := (yield from self.total.choose(chooser if isinstance(self.total, Fixed) else ctx)):
                bonuses = (each for each in ctx.game.standing(ManaBonus) if each[0].any_ability)
                own = ((bonus, its) for bonus, its in bonuses if its.controller == seat)
                more = tuple((its.source, "".join(bonus.options(its, ctx.source, mana, False))) for bonus, its in own)
                add_to_pool(ctx.game, seat, mana, ctx.public_source, bonus=more)
                if self.kept:
                    keep_mana(ctx.game, seat, mana)
                if self.restriction is not None:
                    restrict_mana(ctx.game, seat, mana, ctx.source, self.restriction)

    def describe(self, words: Words) -> str:
        kept = ", which stays until end of turn" * self.kept
        only = f". {self.restriction.describe(words).removesuffix('.')}" if self.restriction else ""
        return f"{told_to(self.who, 'add', words)} {self.total.describe(words)}{kept}{only}"


class LoseMana(Effect, frozen=True):
    """106.4."""

    intent: ClassVar[Intent] = "harm"
    who: Selector

    def apply(self, ctx: Context) -> None:
        for seat in ctx.players(self.who):
            empty_pool(ctx.game, seat, kept_too=True)

    def describe(self, words: Words) -> str:
        return f"{does(self.who, 'lose', words)} all unspent mana"
