"""118.9, 400.7h: what comes with leave to cast a card: its cost, its timing, and what then happens to the spell."""

from __future__ import annotations

from functools import partial
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.replacements.entering import Manner
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Replacement
from server.rules.core.model.costs import Cost
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Amount
from server.rules.core.model.rule_changes import FREE, Permit
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.layers.mana_value import mana_value


class CastTerms(Node, frozen=True):
    """A `cost` that goes by `keyword` takes the place of the mana cost, or with `and_mana` has that as a part.

    An `extra` cost may be `for_opponents` alone. Each of `riders` starts with the spell as `THE_AFFECTED`.
    With `any_mana`, mana of any "color" or "type" can be spent on it (118.14).
    """

    cost: Cost | None = None
    keyword: str = ""
    and_mana: bool = False
    extra: Cost | None = None
    for_opponents: bool = False
    instant: bool = False
    riders: tuple[Ability, ...] = ()
    any_mana: str = ""

    def permit(self, ctx: Context, seat: int, card: GameObject, spells: Filter | None, mana: str = "") -> Permit:
        def follow(spell: GameObject) -> None:
            for rider in self.riders:
                start_effect(ctx, rider, "", {AFFECTED: (spell.id,)})

        return Permit(
            card,
            Cost(mana) + (self.cost or FREE) if self.and_mana else self.cost,
            self.keyword,
            extra=None if self.for_opponents and seat == ctx.controller else self.extra,
            fits=None if spells is None else partial(spells.matches, ctx),
            instant=self.instant,
            any_mana=self.any_mana,
            by=ctx if self.riders or self.extra or self.any_mana or self.keyword not in ("", "free") else None,
            after=follow if self.riders else None,
        )

    def describe(self, words: Words) -> str:
        """As it follows "you may cast it"."""
        price = "" if self.cost is None else self.cost.as_instruction(words)
        if self.and_mana:
            text = f" with {self.keyword} for the mana cost" + f" (you also {price})" * bool(price)
        elif self.keyword == "free":
            text = " without paying any mana cost"
        else:
            text = f" (in place of any mana cost, {price})" if price else f" with {self.keyword}" * bool(self.keyword)
        if self.extra is not None:
            payer = "an opponent must also" if self.for_opponents else "also"
            text += f" (for a spell, {payer} {self.extra.as_instruction(words)})"
        text += " at any time that an instant could be cast" * self.instant
        text += f" (mana of any {self.any_mana} can be spent on that)" * bool(self.any_mana)
        affected, words.affected = words.affected, "a spell cast this way"
        riders = [rider.describe(words).removesuffix(".") for rider in self.riders]
        words.affected = affected
        return text + "".join(f" ({each[0].lower()}{each[1:]})" for each in riders)


AS_USUAL: Final = CastTerms()
FOR_FREE: Final = CastTerms(FREE, "free")


class ValueOfTheSpell(Amount, frozen=True):
    """For a cost, whose spell may be one that is only proposed, so that no selector can find it."""

    def value(self, ctx: Context) -> int:
        return mana_value(ctx.game, ctx.source)

    def describe(self, words: Words) -> str:
        return "its mana value"


class _AboutTheSpell(Replacement, frozen=True):
    watches: ClassVar[type] = Move

    def _is_it(self, ctx: Context, proposal: Move) -> bool:
        return proposal.subject.zone == "stack" and proposal.subject.id in THE_AFFECTED.select(ctx)


class ExiledAfterwards(_AboutTheSpell, frozen=True):
    def applies(self, ctx: Context, proposal: Move) -> bool:
        return self._is_it(ctx, proposal) and proposal.destination == "graveyard"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination = "exile"

    def describe(self, words: Words) -> str:
        return sentence(f"{THE_AFFECTED.describe(words)} is exiled in place of going to a graveyard")


class FlashedBack(_AboutTheSpell, frozen=True):
    """400.7g, 702.34a."""

    keyword: ClassVar[str | None] = "flashback"

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return self._is_it(ctx, proposal) and proposal.destination != "exile"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "exile", "702.34a"

    def describe(self, words: Words) -> str:
        return sentence(f"{THE_AFFECTED.describe(words)} is exiled as it leaves the stack")


class EntersAfterwards(_AboutTheSpell, frozen=True):
    commutes: ClassVar[bool] = True
    manner: Manner

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return self._is_it(ctx, proposal) and proposal.destination == "battlefield"

    def amend(self, ctx: Context, proposal: Move) -> None:
        self.manner.impose(ctx, proposal)

    def describe(self, words: Words) -> str:
        return sentence(f"{THE_AFFECTED.describe(words)} enters {self.manner.describe(words)}")
