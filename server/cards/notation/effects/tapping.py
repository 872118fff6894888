"""701.26, 502.3: tapping and untapping, and what changes which permanents untap in the untap step."""

from typing import ClassVar

from events.state import GameObject
from server.cards.notation.objects.groups import all_of
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.words.english import agreeing
from server.rules.actions.tapping import tap, untap
from server.rules.core.context import Context
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.rule_changes import UntapsWithOthers
from server.rules.core.model.words import Words
from server.rules.turn.untapping import STAYS_TAPPED


class Tap(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector

    def apply(self, ctx: Context) -> None:
        tap(ctx.game, ctx.permanents(self.subject))

    def describe(self, words: Words) -> str:
        return f"tap {all_of(self.subject, words)}"


class Untap(Effect, frozen=True):
    intent: ClassVar[Intent] = "help"
    subject: Selector

    def apply(self, ctx: Context) -> None:
        untap(ctx.game, ctx.permanents(self.subject))

    def describe(self, words: Words) -> str:
        return f"untap {all_of(self.subject, words)}"


class StaysTapped(Restrict, frozen=True):
    """It names the step, since other effects can still untap the permanent."""

    restriction: str = STAYS_TAPPED

    def predicate(self, words: Words, plural: bool) -> str:
        steps = "their controllers' untap steps" if plural else "its controller's untap step"
        return f"{super().predicate(words, plural)} during {steps}"


class StaysTappedForYou(ObjectRule, frozen=True):
    def keeps_tapped(self, held: Held) -> bool:
        return held.ctx.game.state.active == held.ctx.controller

    def predicate(self, words: Words, plural: bool) -> str:
        return agreeing("don't", plural) + " untap during your untap step"


class UntapWithOthers(UntapsWithOthers, frozen=True):
    subject: Selector

    def permanents(self, ctx: Context) -> list[GameObject]:
        return ctx.permanents(self.subject)

    def describe(self, words: Words) -> str:
        return f"Untap {all_of(self.subject, words)} during each other player's untap step."
