"""702.139: companion."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Option
from server.cards.notation.building import emblem
from server.rules.actions.companions import COMPANION, Companion, DeckCondition
from server.rules.actions.sideboard import bring_in, set_aside
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Scope
from server.rules.core.model.costs import Cost
from server.rules.core.model.rule_changes import SpecialActions
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, cancellable
from server.rules.mana.paying import can_pay, choose_payment, pay
from server.rules.mana.payment import Due
from server.rules.stack.casting import has_sorcery_timing

_DUE: Final = Due(Cost("{3}"))


class _Fetch(SpecialActions, frozen=True):
    """116.2g."""

    action: ClassVar[str] = "companion"

    @property
    def scope(self) -> Scope:
        return "command"

    def ways(self, ctx: Context) -> Iterable[tuple[Option, Callable[[], Play[object]]]]:
        game, seat = ctx.game, ctx.controller
        name = COMPANION.get(game.state.players[seat]) or ""
        if not has_sorcery_timing(game.state, seat) or not can_pay(ctx, _DUE):
            return
        if any(card.card == name for card in set_aside(game, seat)):
            option = Option(self.action, self.action, (), name)
            yield option, partial(self._fetch, Context(game, ctx.source, seat), name)

    def _fetch(self, ctx: Context, name: str) -> Play[None]:
        game, seat, carrier = ctx.game, ctx.controller, ctx.source
        with cancellable(game):
            payment = yield from choose_payment(ctx, _DUE)
        yield from pay(ctx, payment)
        if not game.has_left(seat):
            game.emit(ev.ObjectRemoved(seat, carrier.zone, carrier.card, "702.139a", carrier.id))
            bring_in(game, seat, name, self.action)
            game.emit(ev.SpecialActionTaken(seat, name, self.action))

    def describe(self, words: Words) -> str:
        return "Once, as a sorcery, you may pay {3} to put your companion into your hand."


_CARRIER: Final = emblem("Companion", _Fetch())


def companion(condition: DeckCondition) -> Keyword:
    return Keyword("companion", (Companion(condition, _CARRIER),), f"— {condition.describe(Words(''))}")
