"""601.2f: spells that cost more or less."""

from functools import cached_property

from events import vocabulary as ev
from events.state import GameObject
from events.values import Zone
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.filters import SPELL
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.targets import Targeting
from server.cards.notation.values.conditions import provided
from server.cards.notation.words.counting import Counting, for_each, unit
from server.cards.notation.words.english import figure
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.model.abilities import Scope
from server.rules.core.model.parts import Condition, Number
from server.rules.core.model.rule_changes import CostChange
from server.rules.core.model.words import Words, sentence


def _by(amount: Number, sign: int, words: Words) -> str:
    direction, each = "more" if sign > 0 else "less", unit(amount)
    if isinstance(each, int):
        return f"{{{each}}} {direction} to cast{for_each(amount, words)}"
    return f"{{N}} {direction} to cast, where N is {figure(amount, words)}"


class _Change(CostChange, frozen=True):
    amount: Number
    sign: int
    only_if: Condition | None = None

    @cached_property
    def by_targets(self) -> bool:
        return any(isinstance(node, AimedAt | Targeting | ExtraTargets) for node in self.walk())

    def _size(self, ctx: Context) -> int:
        return self.sign * ctx.count(self.amount) if self.only_if is None or self.only_if.holds(ctx) else 0

    def _predicate(self, words: Words) -> str:
        condition = f" {provided(self.only_if, words)}" if self.only_if else ""
        return _by(self.amount, self.sign, words) + condition


class ThisCosts(_Change, frozen=True):
    @property
    def scope(self) -> Scope:
        return "itself"

    def change(self, ctx: Context, spell: GameObject) -> int:
        return self._size(ctx)

    def describe(self, words: Words) -> str:
        return f"This spell costs {self._predicate(words)}."


class TheyCost(_Change, frozen=True):
    filter: Filter = SPELL
    zone: Zone = "battlefield"

    @property
    def scope(self) -> Scope:
        return self.zone

    def change(self, ctx: Context, spell: GameObject) -> int:
        return self._size(ctx) if self.filter.matches(ctx, spell) else 0

    def describe(self, words: Words) -> str:
        spells = self.filter.phrase(words, plural=True, head="spell").replace(" control", " cast", 1)
        spells = spells.replace("spell and ", "and ").replace("spell spells", "spells").replace(" targets ", " target ")
        return sentence(f"{spells} cost {self._predicate(words)}")


class NextCosts(TheyCost, frozen=True):
    """For a lasting effect, which the first spell that fits uses up."""

    def after_cast(self, ctx: Context, spell: GameObject) -> None:
        if ctx.ongoing is not None and self.filter.matches(ctx, spell):
            ctx.game.emit(ev.EffectEnded(ctx.ongoing.id))

    def describe(self, words: Words) -> str:
        spell = self.filter.phrase(words, head="spell").replace(" control", " cast", 1)
        return f"The next {spell} costs {self._predicate(words)}."


class ThisTargets(Condition, frozen=True):
    """For a spell that is still being announced, which no selector can find."""

    aim: AimedAt

    def holds(self, ctx: Context) -> bool:
        return self.aim.matches(ctx, ctx.source)

    def describe(self, words: Words) -> str:
        return self.aim.describe(words).replace("that", "it", 1)


class ExtraTargets(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        return max(0, sum(map(len, (ctx.source.choices or NO_CHOICES).targets)) - 1)

    def things(self, words: Words, plural: bool) -> str:
        return f"target{'s' * plural} it has beyond the first"


class NotBeingCast(Suffix, frozen=True):
    """601.2a: a card has left its zone by the time that its cost is worked out."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.id != ctx.itself

    def describe(self, words: Words) -> str:
        return "other than this one"
