"""602.2b: activated abilities that cost more or less."""

from __future__ import annotations

import re
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from events.state import GameObject
from events.values import Bound
from server.cards.notation.costs.cost_changes import TheyCost, so_much
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.values.conditions import provided
from server.cards.notation.words.english import agreeing
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability, Activated, Keyword
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.costs import CostPart
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.parts import Condition, Layer, Modification, Number
from server.rules.core.model.rule_changes import AbilityCosts
from server.rules.core.model.words import Words, sentence
from server.rules.core.questions import Play


class ThisAbilityCosts(CostPart, frozen=True):
    """A part of an ability's own cost, which adds generic mana to it or takes some off."""

    takes_mana: ClassVar[bool] = True
    amount: Number
    sign: int
    only_if: Condition | None = None

    def generic(self, ctx: Context) -> int:
        return self.sign * ctx.count(self.amount) if self.only_if is None or self.only_if.holds(ctx) else 0

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        """It is paid with the rest of the mana."""
        yield from ()

    def describe(self, words: Words) -> str:
        condition = f" {provided(self.only_if, words)}" if self.only_if else ""
        return f"pay {so_much(self.amount, self.sign, '', words)}{condition}"


class AbilitiesCost(TheyCost, frozen=True):
    """Those that use the stack. `ManaAbilitiesCost` is for the others."""

    verb: ClassVar[str] = "activate"

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (AbilityCosts,)

    def describe(self, words: Words) -> str:
        abilities = self.filter.phrase(words, plural=True)
        abilities = re.sub(r"(?<=abilities )(you|your opponents) control", r"\1 activate", abilities)
        return sentence(f"{abilities} cost {self._predicate(words)}")


def ability_of(game: Game, each: GameObject) -> Ability | None:
    return None if each.link is None else game.catalogue.ability(each.link.ability)


class ActivatedAs(Filter, frozen=True):
    """The ability of a `keyword`, or any."""

    keyword: str = ""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        if not self.keyword:
            return True
        game = ctx.game
        source, ability = game.state.find(each.source or 0), ability_of(game, each)
        keywords = (it for it in game.traits(source).abilities if isinstance(it, Keyword)) if source else ()
        # 702.29f: typecycling is cycling.
        return any(it.name.endswith(self.keyword) and ability in it.parts for it in keywords)

    def describe(self, words: Words) -> str:
        return f"{self.keyword or 'nonmana'} ability"


class LoyaltyAbility(Filter, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        ability = ability_of(ctx.game, each)
        return isinstance(ability, Activated) and ability.cost.loyalty is not None

    def describe(self, words: Words) -> str:
        return "loyalty ability"


class OfPermanents(Suffix, frozen=True):
    filter: Filter

    def matches(self, ctx: Context, each: GameObject) -> bool:
        source = ctx.game.state.find(each.source or 0)
        return source is not None and source.zone == "battlefield" and self.filter.matches(ctx, source)

    def describe(self, words: Words) -> str:
        return f"of {self.filter.phrase(words, plural=True)}"


class OfSources(OfPermanents, frozen=True):
    """In any zone."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        source = ctx.game.state.find(each.source or 0)
        return source is not None and self.filter.matches(ctx, source)


class ManaAbilitiesCost(Modification, frozen=True):
    """The sources of mana are known ahead of any payment, so the layers leave them with their costs changed."""

    layer: ClassVar[Layer] = Layer.RULES
    more: int
    leaves_one: bool = False

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        changed = {each: _repriced(each, self.more, self.leaves_one) for each in traits.mana_abilities}
        traits.mana_abilities = tuple(changed[each] for each in traits.mana_abilities)
        traits.parts = tuple(changed[each] if isinstance(each, ManaAbility) else each for each in traits.parts)

    def predicate(self, words: Words, plural: bool) -> str:
        change = so_much(abs(self.more), self.more, "", words) + " (but never less than one mana)" * self.leaves_one
        return f"{agreeing('have', plural)} {'their' if plural else 'its'} mana abilities cost {change}"


@lru_cache(maxsize=1024)
def _repriced(ability: ManaAbility, more: int, leaves_one: bool) -> ManaAbility:
    mana = ability.cost.mana_cost
    generic = max(mana.generic + more, int(leaves_one and mana.value == mana.generic > 0))
    if generic == mana.generic:
        return ability
    symbols = f"{{{generic}}}" * bool(generic) + re.sub(r"\{\d+\}", "", ability.cost.mana)
    changed = replace(ability, cost=replace(ability.cost, mana=symbols))
    known = vars(ability)
    vars(changed).update({name: known[name] for name in ("key", "holder") if name in known})
    vars(changed)["printed"] = known.get("printed", ability)
    return changed
