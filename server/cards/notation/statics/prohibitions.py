"""101.2: what players can't do: cast, activate, play, search and sacrifice."""

from typing import ClassVar, Literal

from events.state import GameObject
from events.values import Casting, Zone
from server.cards.notation.objects.filters import SPELL
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import EACH_PLAYER, Players, their
from server.cards.notation.words.english import listed
from server.rules.core.context import EACH, Context
from server.rules.core.model.abilities import Ability, Activated, Scope
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.parts import Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.rule_changes import (
    ActionRestriction,
    ActivationRestriction,
    CastRestriction,
    LandRestriction,
)
from server.rules.core.model.words import Words, sentence, spelled
from server.rules.stack.casting import has_sorcery_timing


def _about(ctx: Context, seat: int) -> Context:
    """A description may speak of "that player"."""
    return ctx.with_values({**ctx.values, EACH: (seat,)})


class CantCast(CastRestriction, frozen=True):
    who: Selector
    filter: Filter = SPELL
    zone: Zone = "battlefield"

    @property
    def scope(self) -> Scope:
        return self.zone

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        return spell.controller in self.who.select(ctx) and self.filter.matches(_about(ctx, spell.controller), spell)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} can't cast {self.filter.phrase(words, plural=True)}")


class CantCastMore(CastRestriction, frozen=True):
    """Spells that were cast before it applied count too."""

    who: Selector = EACH_PLAYER
    filter: Filter = SPELL
    most: int = 1

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        seat, state = spell.controller, ctx.game.state
        if seat not in self.who.select(ctx) or not self.filter.matches(ctx, spell):
            return False
        earlier = (state.find(each) for caster, each in state.memory.this_turn.spells if caster == seat)
        return sum(each is not None and self.filter.matches(ctx, each) for each in earlier) >= self.most

    def describe(self, words: Words) -> str:
        spells = f"more than {spelled(self.most)} {self.filter.phrase(words, plural=self.most != 1)} each turn"
        if isinstance(self.who, Players):
            return f"No {self.who.noun} can cast {spells}."
        return sentence(f"{self.who.describe(words)} can't cast {spells}")


class CastsOnlyFromHand(CastRestriction, frozen=True):
    who: Selector

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        seat = spell.controller
        return seat in self.who.select(ctx) and spell.casting != Casting(seat, "hand", seat)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} can cast spells only from {their(self.who)} own hand")


class CastsOnlyAsSorcery(CastRestriction, frozen=True):
    who: Selector

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        return spell.controller in self.who.select(ctx) and not has_sorcery_timing(ctx.game.state, spell.controller)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} can cast spells only when they could cast a sorcery")


class OnlyOnOwnTurn(CastRestriction, frozen=True):
    who: Selector

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        return spell.controller in self.who.select(ctx) and spell.controller != ctx.game.state.active

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} can cast spells only during {their(self.who)} own turn")


class CantActivate(ActivationRestriction, frozen=True):
    """The abilities of `sources`, or of any."""

    who: Selector
    sources: Filter | None = None
    spares_mana: bool = False

    def forbids(self, ctx: Context, seat: int, source: GameObject, ability: Ability) -> bool:
        if seat not in self.who.select(ctx) or (self.spares_mana and isinstance(ability, ManaAbility)):
            return False
        return self.sources is None or self.sources.matches(ctx, source)

    def describe(self, words: Words) -> str:
        whose = "" if self.sources is None else f" of {self.sources.phrase(words, plural=True)}"
        spared = " other than mana abilities" * self.spares_mana
        return sentence(f"{self.who.describe(words)} can't activate abilities{whose}{spared}")


class CantActivateLoyalty(CantActivate, frozen=True):
    def forbids(self, ctx: Context, seat: int, source: GameObject, ability: Ability) -> bool:
        loyalty = isinstance(ability, Activated) and ability.cost.loyalty is not None
        return loyalty and super().forbids(ctx, seat, source, ability)

    def describe(self, words: Words) -> str:
        return super().describe(words).replace("activate abilities", "activate loyalty abilities")


class CantPlayLands(LandRestriction, frozen=True):
    who: Selector
    filter: Filter | None = None
    origin: Zone | None = None

    def forbids(self, ctx: Context, seat: int, card: GameObject) -> bool:
        fits = self.origin in (None, card.zone) and (self.filter is None or self.filter.matches(ctx, card))
        return fits and seat in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        lands = "lands" if self.filter is None else self.filter.phrase(words, plural=True)
        origin = f" from a {self.origin}" if self.origin else ""
        return sentence(f"{self.who.describe(words)} can't play {lands}{origin}")


class CantSearch(ActionRestriction, frozen=True):
    who: Selector

    def forbids(self, ctx: Context, seat: int, action: str) -> bool:
        return action in ("search", "search own") and seat in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} can't search libraries")


class OpponentsCantCause(ActionRestriction, frozen=True):
    """Their spells and abilities can't have you sacrifice, or have their own controller `search own` library."""

    action: Literal["sacrifice", "search own"]

    def forbids(self, ctx: Context, seat: int, action: str) -> bool:
        game = ctx.game
        cause = None if game.cause is None else game.state.find(game.cause)
        if action != self.action or cause is None or cause.controller == ctx.controller:
            return False
        return seat == (ctx.controller if action == "sacrifice" else cause.controller)

    def describe(self, words: Words) -> str:
        what = "you sacrifice permanents" if self.action == "sacrifice" else "their controller search their own library"
        return f"No spell or ability of an opponent can make {what}."


class CastFrom(Suffix, frozen=True):
    zones: tuple[Zone, ...]

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.casting is not None and each.casting.zone in self.zones

    def describe(self, words: Words) -> str:
        return f"from {listed([zone if zone == 'exile' else f'a {zone}' for zone in self.zones], 'or')}"


class WithXInCost(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return "{X}" in ctx.game.traits(each).mana_cost

    def describe(self, words: Words) -> str:
        return "with {X} in the mana cost"
