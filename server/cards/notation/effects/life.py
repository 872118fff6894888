"""Damage and life."""

from typing import ClassVar, Final

from server.cards.notation.objects.groups import each_of
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.words.counting import for_each, rate_of, unit
from server.cards.notation.words.english import does, figure, listed, measured
from server.rules.actions.damage import deal_damage
from server.rules.actions.tapping import gain_life, lose_life
from server.rules.core.context import Context
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Amount, Effect, Intent, Number, Selector, Target
from server.rules.core.proposals import Damage
from server.rules.core.questions import Play


class Tally(Amount, frozen=True):
    """What the effects of this resolution have come to so far."""

    name: str

    def add(self, ctx: Context, amount: int) -> None:
        ctx.values[self.name] = self.value(ctx) + amount

    def value(self, ctx: Context) -> int:
        total = ctx.values.get(self.name)
        return total if isinstance(total, int) else 0

    def describe(self, words: Words) -> str:
        return f"the {self.name} this way"


DAMAGE_DEALT: Final = Tally("damage dealt")
LIFE_LOST: Final = Tally("life lost")


class DealDamage(Effect, frozen=True):
    """If `to` is a target that divides, each gets its announced share."""

    scales: ClassVar[str] = "amount"
    amount: Number
    to: Selector
    by: Selector = SELF

    def run(self, ctx: Context) -> Play[None]:
        DAMAGE_DEALT.add(ctx, (yield from deal_damage(ctx.game, self.proposals(ctx))))

    def proposals(self, ctx: Context) -> list[Damage]:
        amount, victims = ctx.count(self.amount), self.to.select(ctx)
        shares = ctx.shares if self._divides else dict.fromkeys(victims, amount)
        return [Damage(source, each, shares.get(each, 0)) for source in ctx.known(self.by) for each in victims]

    @property
    def _divides(self) -> bool:
        return isinstance(self.to, Targeted) and self.to.dividing is not None

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return ("help", None) if target is self.by else ("harm", ctx.count(self.amount) or None)

    def describe(self, words: Words) -> str:
        deals = does(self.by, "deal", words)
        if rate_of(self.amount) and not self._divides:
            return f"{deals} damage to {self._victims(words)} equal to {figure(self.amount, words)}"
        dealt = f"{deals} {measured(self.amount, 'damage', words)}"
        if self._divides:
            return f"{dealt} divided as you choose among {self.to.describe(words)}"
        return f"{dealt} to {self._victims(words)}"

    def _victims(self, words: Words) -> str:
        return "itself" if self.to is self.by and not self.to.plural else each_of(self.to, words)


class AtOnce(Effect, frozen=True):
    """Several amounts of damage that are one event."""

    parts: tuple[DealDamage, ...]

    def run(self, ctx: Context) -> Play[None]:
        proposals = [each for part in self.parts for each in part.proposals(ctx)]
        DAMAGE_DEALT.add(ctx, (yield from deal_damage(ctx.game, proposals)))

    def describe(self, words: Words) -> str:
        first, *rest = (part.describe(words) for part in self.parts)
        return listed([first, *(text.partition(" deals ")[2] for text in rest)], "and")


class Fight(Effect, frozen=True):
    """701.14."""

    first: Selector
    second: Selector

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        fighters = [*ctx.permanents(self.first), *ctx.permanents(self.second)]
        if len(fighters) == 2 and all("Creature" in game.traits(each).types for each in fighters):
            pairs = zip(fighters, reversed(fighters), strict=True)
            yield from deal_damage(game, [Damage(one, other.id, game.traits(one).power) for one, other in pairs])

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help" if target is self.first else "harm", None

    def describe(self, words: Words) -> str:
        return f"{does(self.first, 'fight', words)} {self.second.describe(words)}"


class GainsLife(Effect, frozen=True):
    scales: ClassVar[str] = "amount"
    intent: ClassVar[Intent] = "help"
    amount: Number
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        amount = ctx.count(self.amount)
        for seat in ctx.players(self.who):
            yield from gain_life(ctx.game, seat, amount)

    def describe(self, words: Words) -> str:
        change = f"{does(self.who, 'gain', words)} {measured(unit(self.amount), 'life', words)}"
        return change + for_each(self.amount, words)


class LosesLife(Effect, frozen=True):
    scales: ClassVar[str] = "amount"
    intent: ClassVar[Intent] = "harm"
    amount: Number
    who: Selector = YOU

    def apply(self, ctx: Context) -> None:
        amount = ctx.count(self.amount)
        for seat in ctx.players(self.who):
            lose_life(ctx.game, seat, amount)
            LIFE_LOST.add(ctx, amount)

    def describe(self, words: Words) -> str:
        change = f"{does(self.who, 'lose', words)} {measured(unit(self.amount), 'life', words)}"
        return change + for_each(self.amount, words)
