"""702.11c, 702.16, 702.18: a player's hexproof, protection and shroud."""

from collections.abc import Hashable
from typing import ClassVar

from events.state import GameObject
from server.cards.keywords.protection import protection
from server.cards.notation.objects.damage_sources import ANY_SOURCE
from server.cards.notation.objects.matching import Filter
from server.rules.actions.attaching import PlayerProtection
from server.rules.actions.damage import prevent
from server.rules.core.context import Context
from server.rules.core.model.rule_changes import TargetRestriction
from server.rules.core.model.words import Words
from server.rules.core.proposals import Damage


class YouHaveHexproof(TargetRestriction, frozen=True):
    quality: Filter | None = None

    def forbids(self, ctx: Context, entity: int, by: Context) -> bool:
        fits = self.quality is None or self.quality.matches(ctx, by.source)
        return entity == ctx.controller != by.controller and fits

    def describe(self, words: Words) -> str:
        return f"You have hexproof{f' from {self.quality.describe(words)}' if self.quality else ''}."


class YouHaveShroud(TargetRestriction, frozen=True):
    def forbids(self, ctx: Context, entity: int, by: Context) -> bool:
        return entity == ctx.controller

    def describe(self, words: Words) -> str:
        return "You have shroud."


class YouHaveProtection(PlayerProtection, frozen=True):
    """With no `quality`, from each opponent (702.16k)."""

    watches: ClassVar[type] = Damage
    keyword: ClassVar[str | None] = "protection"
    quality: Filter | None = None

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return Damage, PlayerProtection, TargetRestriction

    def covers(self, ctx: Context, source: GameObject) -> bool:
        if self.quality is None:
            return ctx.game.controller(source) != ctx.controller
        return self.quality.matches(ctx, source)

    def forbids(self, ctx: Context, entity: int, by: Context) -> bool:
        if entity != ctx.controller:
            return False
        return by.controller != entity if self.quality is None else self.covers(ctx, by.source)

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return proposal.target == ctx.controller and self.covers(ctx, proposal.source)

    def amend(self, ctx: Context, proposal: Damage) -> None:
        prevent(ctx.game, proposal, proposal.amount)

    def describe(self, words: Words) -> str:
        if self.quality is None:
            return "You have protection from each opponent."
        quality = ANY_SOURCE & self.quality if self.quality.role == "suffix" else self.quality
        return f"You have {protection(quality).label}."
