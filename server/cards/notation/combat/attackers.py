"""506.2, 508.6: players by whom they attack, now or in their last turn, and tapping to attack."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.references import OPPONENTS
from server.cards.notation.triggers.status import BecomesTapped
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.words import Words


class OpponentAttacking(Selector, frozen=True):
    """508.6. Only the active player can be one."""

    whom: Selector

    def select(self, ctx: Context) -> Sequence[int]:
        state = ctx.game.state
        attacking = any(each.target in self.whom.select(ctx) for each in state.combat.attacks.values())
        return [state.active] * (attacking and state.active != ctx.controller)

    def describe(self, words: Words) -> str:
        return f"any opponent who is attacking {self.whom.describe(words)}"


class OtherOpponents(Selector, frozen=True):
    besides: Selector

    def select(self, ctx: Context) -> Sequence[int]:
        return [seat for seat in OPPONENTS.select(ctx) if seat not in self.besides.select(ctx)]

    def describe(self, words: Words) -> str:
        return "each other opponent"


class AttackedYouLastTurn(Condition, frozen=True):
    who: Selector

    def holds(self, ctx: Context) -> bool:
        attacked = ctx.game.state.memory.attacked_last_turn
        return any(ctx.controller in attacked.get(seat, ()) for seat in self.who.select(ctx))

    def describe(self, words: Words) -> str:
        return f"{self.who.describe(words)} attacked you during their last turn"


class TappedNotToAttack(BecomesTapped, frozen=True):
    verb: ClassVar[str] = "becomes tapped other than to attack"

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.Tapped)
        return iter(()) if event.to_attack else super().occurrences(ctx, event)
