"""701.59, 702.122: costs that any number of objects pay, if their power or mana value adds up to enough."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.costs.costs import payers_objects
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.objects.matching import Filter
from server.cards.notation.values.costs_paid import TAPPED
from server.rules.actions.prohibitions import can_be_sacrificed
from server.rules.actions.tapping import tap
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.costs import CostPart
from server.rules.core.model.object_rules import ObjectRule
from server.rules.core.model.parts import Intent
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.layers.mana_value import mana_value
from server.rules.mana.burials import as_buried


class _Total(CostPart, frozen=True):
    picks: ClassVar[bool] = True
    total: int

    def worth(self, ctx: Context, each: GameObject) -> int:
        raise NotImplementedError

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return min(1, self.total), ANY_NUMBER if self.from_graveyard else len(self.candidates(ctx))

    def ways(self, ctx: Context, among: Sequence[GameObject]) -> Iterator[tuple[GameObject, ...]]:
        """Those that make mana are needed last. Of the others, the least that is enough alone, or else the greatest."""
        for spared in range(sum(bool(ctx.game.traits(each).mana_abilities) for each in among), -1, -1):
            left = sorted(among[: len(among) - spared], key=lambda each: self.worth(ctx, each))
            picked: list[GameObject] = []
            lacking = self.total
            while lacking > 0 and left:
                picked.append(next((each for each in left if self.worth(ctx, each) >= lacking), left[-1]))
                left = [each for each in left if each is not picked[-1]]
                lacking -= self.worth(ctx, picked[-1])
            if lacking <= 0:
                yield tuple(picked)

    def objection(self, ctx: Context, picked: Sequence[GameObject]) -> str | None:
        worth = sum(self.worth(ctx, each) for each in picked)
        return None if worth >= self.total else f"Those add up to {worth}, and {self.total} is needed."


class CrewsBetter(ObjectRule, frozen=True):
    """It counts for `more` when it crews, and perhaps when it `saddles`."""

    more: int
    saddles: bool
    by_toughness: bool = False

    def predicate(self, words: Words, plural: bool) -> str:
        how = "with its toughness" if self.by_toughness else f"as though its power were {self.more} greater"
        return f"{'saddles and ' * self.saddles}crews {how}"

    @property
    def intent(self) -> Intent:
        return "help"


class TapTotalPower(_Total, frozen=True):
    """`purpose` is `saddle`, or `other` for a cost that is spelled out. With none, it is to crew."""

    verb: ClassVar[str] = "tap"
    filter: Filter
    purpose: str = ""

    def worth(self, ctx: Context, each: GameObject) -> int:
        traits = ctx.game.traits(each)
        rules = (held.rule for held in traits.rules if isinstance(held.rule, CrewsBetter))
        better = [rule for rule in rules if not self.purpose or (rule.saddles and self.purpose == "saddle")]
        size = traits.toughness if any(rule.by_toughness for rule in better) else traits.power
        return size + sum(rule.more for rule in better)

    def candidates(self, ctx: Context) -> list[GameObject]:
        mine = payers_objects(ctx, "battlefield")
        return [each for each in mine if not each.tapped and self.filter.matches(ctx, each)]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        TAPPED.bind(ctx, picked)
        tap(ctx.game, picked)
        yield from ()

    def describe(self, words: Words) -> str:
        return f"tap {self.filter.phrase(words, plural=True)} with total power {self.total} or more"


class CollectEvidence(_Total, frozen=True):
    """701.59a."""

    verb: ClassVar[str] = "exile"
    from_graveyard: ClassVar[bool] = True

    def worth(self, ctx: Context, each: GameObject) -> int:
        return mana_value(ctx.game, each if each.zone == "graveyard" else as_buried(ctx.game, each))

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in payers_objects(ctx, "graveyard") if each.kind == "card"]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, picked, "exile", "exile")
        ctx.game.emit(ev.KeywordActionTaken(ctx.controller, "collect evidence", cause=ctx.game.cause))

    def describe(self, words: Words) -> str:
        return f"exile cards with total mana value {self.total} or more from your graveyard"


class SacrificeTotalPower(_Total, frozen=True):
    verb: ClassVar[str] = "sacrifice"
    buries: ClassVar[bool] = True
    filter: Filter

    def worth(self, ctx: Context, each: GameObject) -> int:
        return ctx.game.traits(each).power

    def candidates(self, ctx: Context) -> list[GameObject]:
        mine = payers_objects(ctx, "battlefield")
        return [each for each in mine if self.filter.matches(ctx, each) and can_be_sacrificed(ctx.game, each)]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, picked, "graveyard", "sacrifice")

    def describe(self, words: Words) -> str:
        return f"sacrifice {self.filter.phrase(words, plural=True)} with total power {self.total} or more"
