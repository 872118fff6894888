"""613.11: abilities and lasting effects that change what players may do."""

from collections.abc import Iterable

from events.state import GameObject
from events.values import Step
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import does, possessive
from server.rules.actions.library import by_name
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.abilities import Scope
from server.rules.core.model.parts import Selector
from server.rules.core.model.rule_changes import (
    ActivationTiming,
    BlockRestriction,
    CastPermission,
    CastRestriction,
    CostChange,
    FlashPermission,
    HandRevealer,
    OpeningAction,
    Permit,
)
from server.rules.core.model.words import Words, sentence
from server.rules.core.questions import Play


class CastOnlyDuring(CastRestriction, frozen=True):
    step: Step

    @property
    def scope(self) -> Scope:
        return "itself"

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        return ctx.game.state.step != self.step

    def describe(self, words: Words) -> str:
        return f"Cast this spell only during the {self.step.replace('_', ' ')} step."


class CastAsThoughFlash(FlashPermission, frozen=True):
    filter: Filter

    def allows(self, ctx: Context, spell: GameObject) -> bool:
        return spell.controller == ctx.controller and self.filter.matches(ctx, spell)

    def describe(self, words: Words) -> str:
        return f"You may cast {self.filter.phrase(words, plural=True, head='spell')} as though they had flash."


class AnyoneCastsAsThoughFlash(CastAsThoughFlash, frozen=True):
    def allows(self, ctx: Context, spell: GameObject) -> bool:
        return self.filter.matches(ctx, spell)

    def describe(self, words: Words) -> str:
        return super().describe(words).replace("You", "Each player", 1)


class ActivateAtAnyTime(ActivationTiming, frozen=True):
    abilities: Filter

    def allows(self, ctx: Context, proposed: GameObject) -> bool:
        return proposed.controller == ctx.controller and self.abilities.matches(ctx, proposed)

    def describe(self, words: Words) -> str:
        return f"You may activate each {self.abilities.describe(words)} whenever you could cast an instant."


class SpellsCost(CostChange, frozen=True):
    filter: Filter
    more: int

    def change(self, ctx: Context, spell: GameObject) -> int:
        return self.more if self.filter.matches(ctx, spell) else 0

    def describe(self, words: Words) -> str:
        phrase = self.filter.phrase(words, plural=True, head="spell").replace("you control", "you cast")
        return sentence(f"{phrase} cost {{{abs(self.more)}}} {'more' if self.more > 0 else 'less'} to cast")


class PlaysRevealed(HandRevealer, frozen=True):
    who: Selector

    def reveals(self, ctx: Context, seat: int) -> bool:
        return seat in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return sentence(f"{does(self.who, 'play', words)} with their hand revealed")


class MayPlayFromHandOf(CastPermission, frozen=True):
    who: Selector

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        owners = ctx.players(self.who) if seat == ctx.controller else []
        return [Permit(card, lands=True) for owner in owners for card in by_name(ctx.game.hand(owner))]

    def describe(self, words: Words) -> str:
        return f"You may play lands and cast spells from {possessive(self.who, words)} hand."


class CastableForFree(CastPermission, frozen=True):
    cards: Selector

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        return [Permit.free(card) for card in ctx.objects(self.cards)] if seat == ctx.controller else ()

    def describe(self, words: Words) -> str:
        return f"You may cast {self.cards.describe(words)} without paying its mana cost."


class CantBeBlockedBy(BlockRestriction, frozen=True):
    filter: Filter

    def forbids(self, ctx: Context, blocker: GameObject, attacker: GameObject) -> bool:
        return attacker is ctx.source and self.filter.matches(ctx, blocker)

    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} can't be blocked by {self.filter.phrase(words, plural=True)}")


class MayBeginOnBattlefield(OpeningAction, frozen=True):
    """103.6a."""

    def take(self, ctx: Context) -> Play[None]:
        yield from move_all(ctx.game, [ctx.source], "battlefield", "put", "103.6a")

    def describe(self, words: Words) -> str:
        return "You may begin the game with this card on the battlefield if it is in your opening hand."
