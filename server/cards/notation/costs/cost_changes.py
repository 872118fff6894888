"""601.2f: spells that cost more or less."""

import re
from functools import cached_property
from typing import ClassVar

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
from server.rules.core.model.abilities import Keyword, Scope
from server.rules.core.model.casting_terms import PaysWith
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Number
from server.rules.core.model.rule_changes import Adjustment, CostChange
from server.rules.core.model.words import Words, sentence, spelled
from server.rules.mana.uses import MOST_REPEATS


def so_much(amount: Number, sign: int, verb: str, words: Words) -> str:
    direction, each = "more" if sign > 0 else "less", unit(amount)
    if isinstance(each, int):
        return f"{{{each}}} {direction}{verb}{for_each(amount, words)}"
    return f"{{N}} {direction}{verb}, where N is {figure(amount, words)}"


class _Change(CostChange, frozen=True):
    """By `amount` generic mana, or by so many times `each`.

    A reduction may be of its `colors_only` (118.7b), or may be one that `leaves_one` mana.
    """

    verb: ClassVar[str] = "cast"
    amount: Number
    sign: int
    only_if: Condition | None = None
    each: Cost | None = None
    colors_only: bool = False
    leaves_one: bool = False

    @cached_property
    def by_targets(self) -> bool:
        return any(isinstance(node, AimedAt | Targeting | ExtraTargets) for node in self.walk())

    @property
    def adjusts(self) -> bool:
        return self.each is not None or self.leaves_one

    def _covers(self, ctx: Context, spell: GameObject) -> bool:
        return True

    def _times(self, ctx: Context, spell: GameObject) -> int:
        applies = self._covers(ctx, spell) and (self.only_if is None or self.only_if.holds(ctx))
        return ctx.count(self.amount) if applies else 0

    def change(self, ctx: Context, spell: GameObject) -> int:
        generic = 0 if self.leaves_one else 1 if self.each is None else self.each.mana_cost.generic
        return self.sign * generic * self._times(ctx, spell)

    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment | None:
        if not (times := min(self._times(ctx, spell), MOST_REPEATS)):
            return None
        if self.each is None:
            return Adjustment(sparing=times)
        if self.sign < 0:
            return Adjustment(less=self.each.mana_cost.pips * times, spills=not self.colors_only)
        return Adjustment(Cost(re.sub(r"\{\d+\}", "", self.each.mana) * times, parts=self.each.parts * times))

    def _predicate(self, words: Words) -> str:
        condition = f" {provided(self.only_if, words)}" if self.only_if else ""
        text = so_much(self.amount, self.sign, f" to {self.verb}", words)
        if self.each is not None:
            text = text.replace("{1}", self.each.as_instruction(words).removeprefix("pay "), 1)
        limit = " (in colored mana only)" * self.colors_only + " (but never less than one mana)" * self.leaves_one
        return text + condition + limit


class ThisCosts(_Change, frozen=True):
    @property
    def scope(self) -> Scope:
        return "itself"

    def describe(self, words: Words) -> str:
        return f"This spell costs {self._predicate(words)}."


class TheyCost(_Change, frozen=True):
    filter: Filter = SPELL
    zone: Zone = "battlefield"

    @property
    def scope(self) -> Scope:
        return self.zone

    def _covers(self, ctx: Context, spell: GameObject) -> bool:
        return self.filter.matches(ctx, spell)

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


class CostsAtLeast(CostChange, frozen=True):
    """601.2f: it applies after every increase and reduction."""

    mana: int

    @property
    def adjusts(self) -> bool:
        return True

    def change(self, ctx: Context, spell: GameObject) -> int:
        return 0

    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment:
        return Adjustment(floor=self.mana)

    def describe(self, words: Words) -> str:
        return f"No spell costs less than {spelled(self.mana)} mana to cast."


class SpellsHaveAid(CostChange, frozen=True):
    """Spells have a `keyword` such as convoke, of which a second instance adds nothing (702.51d)."""

    filter: Filter
    keyword: Keyword

    @property
    def adjusts(self) -> bool:
        return True

    def change(self, ctx: Context, spell: GameObject) -> int:
        return 0

    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment | None:
        if self.keyword.name in ctx.game.traits(spell).keywords or not self.filter.matches(ctx, spell):
            return None
        return Adjustment(Cost(parts=tuple(each.aid for each in self.keyword.parts if isinstance(each, PaysWith))))

    def describe(self, words: Words) -> str:
        spells = self.filter.phrase(words, plural=True, head="spell").replace(" control", " cast", 1)
        return sentence(f"{spells} have {self.keyword.name}")


class ThisTargets(Condition, frozen=True):
    """For a spell that is still being announced, which no selector can find."""

    aim: AimedAt

    def holds(self, ctx: Context) -> bool:
        return self.aim.matches(ctx, ctx.source)

    def describe(self, words: Words) -> str:
        return self.aim.describe(words).replace("that", "it", 1)


class BeingPaid(Condition, frozen=True):
    """For a spell that is still being announced, whose choices may yet change."""

    keyword: str

    def holds(self, ctx: Context) -> bool:
        return self.keyword in (ctx.source.choices or NO_CHOICES).paid

    def describe(self, words: Words) -> str:
        return f"its {self.keyword} cost is paid"


class ExtraTargets(Counting, frozen=True):
    first_too: bool = False

    def value(self, ctx: Context) -> int:
        return max(0, sum(map(len, (ctx.source.choices or NO_CHOICES).targets)) - (not self.first_too))

    def things(self, words: Words, plural: bool) -> str:
        return f"target{'s' * plural} it has" + " beyond the first" * (not self.first_too)


class NotBeingCast(Suffix, frozen=True):
    """601.2a: a card has left its zone by the time that its cost is worked out."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.id != ctx.itself

    def describe(self, words: Words) -> str:
        return "other than this one"
