"""120: dealing damage, at once or divided, and fighting (701.14)."""

from typing import ClassVar, Final

from server.cards.notation.objects.groups import each_of
from server.cards.notation.objects.references import SELF
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.values.amounts import Tally
from server.cards.notation.words.counting import rate_of
from server.cards.notation.words.english import does, figure, listed, measured
from server.rules.actions.damage import deal_damage
from server.rules.actions.keyword_actions import note_if_watched
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Effect, Intent, Number, Selector, Target
from server.rules.core.model.words import Words, spelled
from server.rules.core.proposals import Damage
from server.rules.core.questions import Play

DAMAGE_DEALT: Final = Tally("damage dealt")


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

    def toll(self, ctx: Context, seat: int) -> int:
        return sum(each.amount for each in self.proposals(ctx) if each.target == seat)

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


class AnyNumberSharing(Targeted, frozen=True):
    """107.1c: targets that share something out, of which there may be none."""

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 0, super().bounds(ctx)[1]

    def _how_many(self, most: int) -> str:
        return f"up to {spelled(most)}"


class DealEvenly(DealDamage, frozen=True):
    """It is divided among the targets that are still legal."""

    scales: ClassVar[str] = ""

    def proposals(self, ctx: Context) -> list[Damage]:
        whole = super().proposals(ctx)
        return [Damage(each.source, each.target, each.amount // len(whole)) for each in whole]

    def describe(self, words: Words) -> str:
        dealt = f"{does(self.by, 'deal', words)} {measured(self.amount, 'damage', words)}"
        return f"{dealt} divided evenly, rounded down, among {self.to.describe(words)}"


class DealToEachPlayer(DealDamage, frozen=True):
    """The amount is worked out for each player, bound as `EACH_ONE`, and all of it is dealt at once."""

    def proposals(self, ctx: Context) -> list[Damage]:
        amounts = [(seat, ctx.count(self.amount)) for seat in ctx.each_player(self.to)]
        return [Damage(source, seat, amount) for source in ctx.known(self.by) for seat, amount in amounts]


class DealWithExcess(DealDamage, frozen=True):
    """120.4a: what is more than lethal to a creature goes to its controller."""

    only_if: Condition | None = None

    def proposals(self, ctx: Context) -> list[Damage]:
        game, whole = ctx.game, super().proposals(ctx)
        if self.only_if is not None and not self.only_if.holds(ctx):
            return whole
        split = []
        for each in whole:
            creature = game.state.objects[each.target]
            lethal = max(0, game.traits(creature).toughness - creature.damage)
            taken = min(each.amount, lethal, 1 if "deathtouch" in game.traits(each.source).keywords else lethal)
            split += [
                Damage(each.source, each.target, taken),
                Damage(each.source, creature.controller, each.amount - taken),
            ]
        return split

    def describe(self, words: Words) -> str:
        dealt = super().describe(words)
        condition = "" if self.only_if is None else f" if {self.only_if.describe(words)}"
        return f"{dealt}, and any excess goes to the damaged creature's controller instead{condition}"


class Fight(Effect, frozen=True):
    """701.14."""

    first: Selector
    second: Selector

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        fighters = [*ctx.permanents(self.first), *ctx.permanents(self.second)]
        if len(fighters) == 2 and all("Creature" in game.traits(each).types for each in fighters):
            for each in fighters[: 1 if fighters[0] is fighters[1] else 2]:
                note_if_watched(game, each.controller, "fight", each.id)
            pairs = zip(fighters, reversed(fighters), strict=True)
            yield from deal_damage(game, [Damage(one, other.id, game.traits(one).power) for one, other in pairs])

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help" if target is self.first else "harm", None

    def describe(self, words: Words) -> str:
        return f"{does(self.first, 'fight', words)} {self.second.describe(words)}"
