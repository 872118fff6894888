"""702.174: gift."""

from collections.abc import Sequence
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.building import when
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.references import OPPONENTS
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.costs_paid import Paid
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.casting_terms import CastingTerm
from server.rules.core.model.costs import CostPart
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

GIFT: Final = "gift"


class _ChooseOpponent(CostPart, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose who gets the gift")
        for seat in ctx.players(OPPONENTS):
            ask.add_entity("choose", seat, seat)
        seat = yield from ask.one()
        ctx.values[GIFT] = (seat,)
        ctx.game.emit(ev.ChoiceMade(ctx.controller, "opponent", ctx.game.state.players[seat].name, ctx.source.id))

    def describe(self, words: Words) -> str:
        return "promise an opponent a gift"


class _Promised(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        seats = None if ctx.source.link is None else ctx.source.link.values.get(GIFT)
        return seats if isinstance(seats, tuple) else ()

    def describe(self, words: Words) -> str:
        return "the chosen opponent"


PROMISED: Final = _Promised()


class Gives(CastingTerm, frozen=True):
    """702.174j: what an instant or sorcery is to do before all else."""

    effect: Effect

    def describe(self, words: Words) -> str:
        return ""


def gift(what: str, giving: Effect, *, on_a_permanent: bool) -> Keyword:
    given = when(Enters(), giving, only_if=Paid(GIFT)) if on_a_permanent else Gives(If(Paid(GIFT), giving))
    return Keyword(GIFT, (AlsoPay(cost(_ChooseOpponent()), GIFT), given), what)
