"""702.74, 702.109, 702.152 and 702.185: evoke, dash, blitz and warp, which buy a permanent for a short while."""

from typing import Final

from events.state import GameObject
from server.cards.keywords.evergreen import HASTE
from server.cards.keywords.plot import OnALaterTurn, mark_for_a_later_turn
from server.cards.keywords.priced import priced
from server.cards.notation.building import static, when
from server.cards.notation.costs.casting_terms import PayInstead
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.moves import to_hand
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.objects.references import EACH_PLAYER, SELF, ControllerOf
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.timing import InYourHand
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Triggered
from server.rules.core.model.casting_terms import AlternativeCost, Arrival
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect
from server.rules.core.model.rule_changes import CostChange
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.triggers import delay

_NEXT_END_STEP: Final = BeginningOfNext("end", EACH_PLAYER)


class _AtTheEndStep(Arrival, frozen=True):
    ability: Triggered

    def amend(self, ctx: Context, move: Move) -> None:
        def wait(new: GameObject) -> None:
            if new.zone == "battlefield":
                delay(Context(ctx.game, new, ctx.controller), self.ability, {})

        move.afterwards.append(wait)

    def describe(self, words: Words) -> str:
        return self.ability.describe(words)


def dash(price: Cost) -> Keyword:
    """702.109."""
    hasty = static(SELF, grant(HASTE), as_long_as=Paid("dash"))
    back = _AtTheEndStep("dash", when(_NEXT_END_STEP, to_hand(SELF)))
    return priced("dash", price, PayInstead(price, "dash"), hasty, back)


class DashCostsLess(CostChange, frozen=True):
    less: int

    def change(self, ctx: Context, spell: GameObject) -> int:
        if spell.controller != ctx.controller or spell.choices is None or "dash" not in spell.choices.paid:
            return 0
        terms = ctx.game.face(spell).own_terms
        price = next(term.cost for term in terms if isinstance(term, AlternativeCost) and term.keyword == "dash")
        return -min(self.less, price.mana_cost.generic)

    def describe(self, words: Words) -> str:
        return f"You pay {{{self.less}}} less for each dash cost."


def blitz(price: Cost) -> Keyword:
    """702.152."""
    hasty = static(SELF, grant(HASTE, when(Dies(), DrawCards(1))), as_long_as=Paid("blitz"))
    gone = _AtTheEndStep("blitz", when(_NEXT_END_STEP, SacrificeIt(SELF)))
    return priced("blitz", price, PayInstead(price, "blitz"), hasty, gone)


class _WarpOut(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        for card in (yield from move_all(ctx.game, ctx.objects(SELF), "exile", "exile", "702.185a")):
            mark_for_a_later_turn(ctx.game, card, "warped")

    def describe(self, words: Words) -> str:
        return f"exile {words.itself}. Its owner may cast it from exile on a later turn"


def warp(price: Cost) -> Keyword:
    """702.185."""
    away = _AtTheEndStep("warp", when(_NEXT_END_STEP, _WarpOut()))
    return priced("warp", price, PayInstead(price, "warp", InYourHand()), away, OnALaterTurn("warped"))


def evoke(price: Cost) -> Keyword:
    """702.74."""
    gone = when(Enters(), SacrificeIt(SELF, ControllerOf(SELF)), only_if=Paid("evoke"))
    return priced("evoke", price, PayInstead(price, "evoke"), gone)
