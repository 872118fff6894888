"""702.143: foretell."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.priced import priced
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Keyword, Scope
from server.rules.core.model.copying import FORETOLD_CARD
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Trigger
from server.rules.core.model.rule_changes import CastPermission, Permit, SpecialAction
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play, cancellable
from server.rules.mana.paying import can_pay, choose_payment, pay
from server.rules.mana.payment import Due
from server.rules.stack.casting import CAST_CARD

_FORETELL: Final = "foretell"
_PRICE: Final = Cost("{2}")
FORETOLD_ON_TURN: Final = Mark("foretold on turn", int)


class _Foretell(SpecialAction, frozen=True):
    action: ClassVar[str] = _FORETELL
    cost: Cost

    @property
    def scope(self) -> Scope:
        return "hand"

    def available(self, ctx: Context) -> bool:
        return ctx.game.state.active == ctx.controller and can_pay(ctx, Due(_PRICE))

    def take(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        with cancellable(game):
            payment = yield from choose_payment(ctx, Due(_PRICE))
        yield from pay(ctx, payment)
        exiling = Move(ctx.source, "exile", _FORETELL, "702.143a", face_down=_FORETELL, seen_by=(seat,))
        for card in (yield from move(game, [exiling])):
            FORETOLD_ON_TURN.set(game, card.id, game.state.turn)
        game.emit(ev.SpecialActionTaken(seat, FORETOLD_CARD, _FORETELL))

    def describe(self, words: Words) -> str:
        return "During your turn, you may pay {2} and exile this card from your hand face down."


class CastForetold(CastPermission, frozen=True):
    """Every foretold card has it, whatever it is."""

    @property
    def scope(self) -> Scope:
        return "exile"

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        game, card = ctx.game, ctx.source
        if seat != card.owner or FORETOLD_ON_TURN.get(card) == game.state.turn:
            return ()
        parts = game.printed_face(card).characteristics.parts
        return [Permit(card, each.cost, _FORETELL) for each in parts if isinstance(each, _Foretell)]

    def describe(self, words: Words) -> str:
        return "Its owner may cast it for its foretell cost, from the turn after it was foretold."


class WasForetold(Condition, frozen=True):
    """702.143c: whatever was paid for it. The spell remembers the card that it was."""

    def holds(self, ctx: Context) -> bool:
        spell = ctx.source
        was = spell.link.values.get(CAST_CARD) if spell.link and spell.casting else None
        card = ctx.game.state.find(was[0]) if isinstance(was, tuple) else None
        return card is not None and card.definition == FORETOLD_CARD

    def describe(self, words: Words) -> str:
        return f"{words.itself} was foretold"


class Foretells(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.SpecialActionTaken,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.SpecialActionTaken)
        return [{}] if (event.seat, event.action) == (ctx.controller, _FORETELL) else ()

    def describe(self, words: Words) -> str:
        return "whenever you foretell a card"


def foretell(price: Cost) -> Keyword:
    return priced(_FORETELL, price, _Foretell(price))
