"""702.78, 702.144 and 702.153: conspire, demonstrate and casualty, which copy their spell for a price."""

from __future__ import annotations

from typing import Final

from events.state import GameObject
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeCost, TapCost
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, THIS
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import CHOSEN, OPPONENTS, SELF
from server.cards.notation.triggers.players import Casts
from server.cards.notation.values.costs_paid import Paid
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


def _copied_for(name: str, price: Cost, detail: str = "") -> Keyword:
    return Keyword(name, (AlsoPay(price, name), Triggered(CopySpell(SELF), Casts(THIS), Paid(name), "stack")), detail)


def casualty(power: int) -> Keyword:
    """702.153."""
    return _copied_for("casualty", cost(SacrificeCost(CREATURE & Measuring("power", Limit(">=", power)))), str(power))


class _OfItsColor(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return not set(ctx.game.traits(each).colors).isdisjoint(ctx.game.traits(ctx.source).colors)

    def describe(self, words: Words) -> str:
        return "that shares a color with it"


# 702.78
CONSPIRE: Final = _copied_for("conspire", cost(TapCost(CREATURE & _OfItsColor(), 2)))


class _AnOpponentCopiesIt(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose who gets the other copy")
        for seat in ctx.players(OPPONENTS):
            ask.add_entity("choose", seat, seat)
        ctx.values[CHOSEN.name] = tuple((yield from ask.pick(1, 1)))
        yield from CopySpell(SELF, who=CHOSEN).run(ctx)

    def describe(self, words: Words) -> str:
        return "an opponent of your choice copies it too"


# 702.144
DEMONSTRATE: Final = Keyword(
    "demonstrate", (Triggered(May(steps(CopySpell(SELF), _AnOpponentCopiesIt())), Casts(THIS), zone="stack"),)
)
