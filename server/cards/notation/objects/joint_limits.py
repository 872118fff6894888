"""Limits on objects that are chosen together: "from a single graveyard", "with total mana value 3 or less"."""

from collections.abc import Callable, Sequence
from typing import Literal

from events.state import GameObject
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.likeness import Quality, qualities, size_of
from server.cards.notation.objects.qualities import Measure
from server.rules.core.context import Context
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Number
from server.rules.core.model.words import Words, sentence

Objects = Sequence[GameObject]


class Jointly(Node, frozen=True):
    def allows(self, ctx: Context, chosen: Objects) -> bool:
        """What it allows, it allows any part of."""
        raise NotImplementedError

    def completes(self, ctx: Context, chosen: Objects, among: Objects) -> bool:
        """Whether the choice may stop at these."""
        return True

    def suggest(self, ctx: Context, among: Objects, most: int) -> list[GameObject]:
        chosen: list[GameObject] = []
        for each in among:
            if len(chosen) < most and self.allows(ctx, [*chosen, each]):
                chosen.append(each)
        return chosen

    def largest(self, ctx: Context, among: Objects) -> list[GameObject]:
        """As many of them as it allows together."""
        return self.suggest(ctx, among, len(among))

    def check(self, ctx: Context, among: Objects) -> Callable[[list[GameObject]], str | None]:
        def objection(chosen: list[GameObject]) -> str | None:
            fine = self.allows(ctx, chosen) and self.completes(ctx, chosen, among)
            return None if fine else sentence(f"choose {self.worded('cards', 'these', ctx.words())}")

        return objection

    def worded(self, so_many: str, among: str, words: Words) -> str:
        """`so_many` is the plain choice, as in "up to two cards", and `among` what they are chosen from."""
        return f"{so_many} {self.describe(words)}"


class TotalAtMost(Jointly, frozen=True):
    measure: Measure
    most: Number

    def allows(self, ctx: Context, chosen: Sequence[GameObject]) -> bool:
        return not chosen or sum(size_of(ctx, each, self.measure) for each in chosen) <= ctx.number(self.most)

    def largest(self, ctx: Context, among: Sequence[GameObject]) -> list[GameObject]:
        group = sorted(among, key=lambda each: size_of(ctx, each, self.measure))
        while not self.allows(ctx, group):
            group.pop()
        return group

    def describe(self, words: Words) -> str:
        return f"with total {self.measure} {Limit('<=', self.most).describe(words)}"


class _Sorted(Jointly, frozen=True):
    by: Literal["owner", "controller", "mana value", "power", "toughness"]

    def _heaps(self, ctx: Context, among: Sequence[GameObject]) -> list[list[GameObject]]:
        heaps: dict[int, list[GameObject]] = {}
        for each in among:
            if self.by == "owner" or self.by == "controller":
                key = each.owner if self.by == "owner" else ctx.game.controller(each)
            else:
                key = size_of(ctx, each, self.by)
            heaps.setdefault(key, []).append(each)
        return list(heaps.values())

    def allows(self, ctx: Context, chosen: Sequence[GameObject]) -> bool:
        return len(self.largest(ctx, chosen)) == len(chosen)


class AllAlike(_Sorted, frozen=True):
    def largest(self, ctx: Context, among: Sequence[GameObject]) -> list[GameObject]:
        return max(self._heaps(ctx, among), key=len, default=[])

    def describe(self, words: Words) -> str:
        return "all from the same graveyard" if self.by == "owner" else f"with the same {self.by}"


class AllDifferent(_Sorted, frozen=True):
    def largest(self, ctx: Context, among: Sequence[GameObject]) -> list[GameObject]:
        return [heap[0] for heap in self._heaps(ctx, among)]

    def describe(self, words: Words) -> str:
        return f"with different {self.by}s"


class AllSharing(Jointly, frozen=True):
    quality: Quality

    def allows(self, ctx: Context, chosen: Sequence[GameObject]) -> bool:
        return len(chosen) < 2 or len(self.largest(ctx, chosen)) == len(chosen)

    def largest(self, ctx: Context, among: Sequence[GameObject]) -> list[GameObject]:
        heaps: dict[str, list[GameObject]] = {}
        for each in among:
            for name in sorted(qualities(ctx, each, self.quality)):
                heaps.setdefault(name, []).append(each)
        return max(heaps.values(), key=len, default=list(among[:1]))

    def describe(self, words: Words) -> str:
        return f"with a {self.quality} in common"
