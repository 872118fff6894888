"""106.6, 609.4b: what mana can be spent on, what it then does, and spending it as though it were other mana."""

from typing import ClassVar

from events.state import GameObject
from server.cards.notation.costs.mana_costs import AnyAmount, GenericMana
from server.cards.notation.objects.damage_sources import ANY_SOURCE
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, YOU
from server.cards.notation.values.amounts import AnnouncedX
from server.cards.notation.words.english import indefinite
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.casting_terms import AdditionalCost
from server.rules.core.model.costs import Cost
from server.rules.core.model.mana_abilities import Activating, ManaFlexibility, ManaRestriction, Purpose
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words, sentence
from server.rules.core.questions import Play
from server.rules.effects.triggers import trigger
from server.rules.mana.payment import being_cast
from server.rules.stack.resolving import MADE_UNCOUNTERABLE


def _spells(filter: Filter, words: Words) -> str:
    return filter.phrase(words, plural=True, head="spell")


class OnlyToActivate(ManaRestriction, frozen=True):
    sources: Filter = ANY_SOURCE

    def allows(self, ctx: Context, purpose: Purpose) -> bool:
        return isinstance(purpose, Activating) and self.sources.matches(ctx, purpose.source)

    def deed(self, words: Words) -> str:
        return f"activate abilities of {self.sources.phrase(words, plural=True)}".removesuffix(" of sources")

    def describe(self, words: Words) -> str:
        return f"Spend this mana only to {self.deed(words)}."


class OnlyToCast(ManaRestriction, frozen=True):
    filter: Filter
    or_else: OnlyToActivate | None = None
    uncounterable: bool = False

    def allows(self, ctx: Context, purpose: Purpose) -> bool:
        if isinstance(purpose, GameObject):
            return self.filter.matches(ctx, purpose)
        return self.or_else is not None and self.or_else.allows(ctx, purpose)

    def benefits(self, ctx: Context, spell: GameObject) -> bool:
        return self.uncounterable and self.filter.matches(ctx, spell)

    def spent_on(self, ctx: Context, spell: GameObject) -> Play[None]:
        MADE_UNCOUNTERABLE.set(ctx.game, spell.id, ctx.source.traits.name)
        yield from ()

    def describe(self, words: Words) -> str:
        rest = f" or to {self.or_else.deed(words)}" if self.or_else else ""
        rest += ", which then can't be countered" * self.uncounterable
        return f"Spend this mana only to cast {_spells(self.filter, words)}{rest}."


class OnlyOnX(ManaRestriction, frozen=True):
    """It can pay for any part of such a cost."""

    def suits(self, cost: Cost | None) -> bool:
        if cost is None or isinstance(cost, AnyAmount):
            return False
        if any(isinstance(part, GenericMana) and part.written_as_x for part in cost.parts):
            return True
        amounts = (node for part in cost.parts if part.takes_mana for node in part.walk())
        return bool(cost.mana_cost.x) or any(isinstance(each, AnnouncedX) for each in amounts)

    def describe(self, words: Words) -> str:
        return "Spend this mana only on a cost with {X} in it."


class NotToCast(ManaRestriction, frozen=True):
    filter: Filter

    def allows(self, ctx: Context, purpose: Purpose) -> bool:
        return not isinstance(purpose, GameObject) or not self.filter.matches(ctx, purpose)

    def describe(self, words: Words) -> str:
        return f"This mana can't be spent to cast {_spells(self.filter, words)}."


class NotForGeneric(ManaRestriction, frozen=True):
    pays_symbols: ClassVar[bool] = True

    def allows(self, ctx: Context, purpose: Purpose) -> bool:
        return False

    def describe(self, words: Words) -> str:
        return "This mana can't pay generic costs."


class IfSpentOn(ManaRestriction, frozen=True):
    """106.6a: each mana has its `result` for the spell, which that knows as `IT`. With none, it can't be countered."""

    filter: Filter
    result: Effect | Triggered | None = None

    def benefits(self, ctx: Context, spell: GameObject) -> bool:
        return self.filter.matches(ctx, spell)

    def spent_on(self, ctx: Context, spell: GameObject) -> Play[None]:
        if self.result is None:
            MADE_UNCOUNTERABLE.set(ctx.game, spell.id, ctx.source.traits.name)
        elif isinstance(self.result, Triggered):
            trigger(ctx, self.result, {IT.name: (spell.id,)})
        else:
            yield from self.result.run(ctx.with_values({IT.name: (spell.id,)}))

    def describe(self, words: Words) -> str:
        spent = f"this mana is spent on {indefinite(self.filter.phrase(words, head='spell'))}"
        if isinstance(self.result, Triggered):
            return sentence(f"when {spent}, {self.result.effect.describe(words)}")
        result = "that spell can't be countered" if self.result is None else self.result.describe(words)
        return sentence(f"if {spent}, {result}")


class SpendAsAny(ManaFlexibility, frozen=True):
    """On anything, or only to cast `spells`, or to activate the abilities of `sources`."""

    who: Selector = YOU
    spells: Filter | None = None
    sources: Filter | None = None

    def covers(self, ctx: Context, payer: Context) -> bool:
        if payer.controller not in self.who.select(ctx):
            return False
        if self.sources is not None:
            return payer.activating and self.sources.matches(ctx, payer.source)
        return self.spells is None or (being_cast(payer) is not None and self.spells.matches(ctx, payer.source))

    def describe(self, words: Words) -> str:
        purpose = f" to cast {_spells(self.spells, words)}" if self.spells else ""
        purpose += f" to activate abilities of {any_that_is(self.sources, words)}" if self.sources else ""
        kind = "type" if self.any_type else "color"
        return sentence(f"{self.who.describe(words)} may spend mana as though it were of any {kind}{purpose}")


class NoManaPays(AdditionalCost, frozen=True):
    cost: Cost = Cost(manaless=True)

    def describe(self, words: Words) -> str:
        return "No mana can be spent to cast this spell."
