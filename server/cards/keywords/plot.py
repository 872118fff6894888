"""702.170: plot."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from server.cards.keywords.priced import priced
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.words.english import agreeing
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import MarkFamily
from server.rules.core.model.abilities import Keyword, Scope
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Selector, Trigger
from server.rules.core.model.rule_changes import CastPermission, Permit, RuleEffect, SpecialAction
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, cancellable
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.mana.paying import can_pay, choose_payment, pay
from server.rules.mana.payment import Due
from server.rules.stack.casting import has_sorcery_timing

_PLOTTED: Final = "plotted"
# The turn on which a card was plotted or warped.
_EXILED_ON_TURN: Final = MarkFamily("{} on turn", str, int)


def mark_for_a_later_turn(game: Game, card: GameObject, how: str) -> None:
    if card.zone == "exile":
        _EXILED_ON_TURN[how].set(game, card.id, game.state.turn)


class OnALaterTurn(CastPermission, frozen=True):
    """For a card that `mark_for_a_later_turn` has marked."""

    how: str

    @property
    def scope(self) -> Scope:
        return "exile"

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        card, state = ctx.source, ctx.game.state
        if seat != card.owner or _EXILED_ON_TURN[self.how].get(card) in (None, state.turn):
            return ()
        if self.how != _PLOTTED:
            return [Permit(card)]
        return [Permit.free(card)] if has_sorcery_timing(state, seat) else ()

    def describe(self, words: Words) -> str:
        return f"You may cast this card from exile on a turn after it was {self.how}."


class _WhilePlotted(OnALaterTurn, frozen=True):
    """702.170d: for a lasting effect, on a card that need not have plot itself."""

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        cards = ctx.objects(THE_AFFECTED)
        return [each for card in cards for each in OnALaterTurn.permits(self, Context(ctx.game, card, seat), seat)]

    def describe(self, words: Words) -> str:
        return "It is plotted: its owner may cast it as a sorcery on a later turn, without paying its mana cost."


class BecomesPlotted(Effect, frozen=True):
    """702.170c."""

    subject: Selector
    leave: CastPermission = _WhilePlotted(_PLOTTED)

    def apply(self, ctx: Context) -> None:
        for card in ctx.objects(self.subject):
            if card.zone == "exile" and card.kind == "card":
                mark_for_a_later_turn(ctx.game, card, _PLOTTED)
                start_effect(ctx, self.leave, "", {AFFECTED: (card.id,)})

    def describe(self, words: Words) -> str:
        return f"{self.subject.describe(words)} {agreeing('become', self.subject.plural)} plotted"


class IsPlotted(Trigger, frozen=True):
    watches: ClassVar[tuple[type[ev.Event], ...]] = (ev.MarkChanged,)

    def occurrences(self, ctx: Context, event: ev.Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.MarkChanged)
        return [{}] if (event.target, event.mark) == (ctx.source.id, _EXILED_ON_TURN[_PLOTTED].name) else ()

    def describe(self, words: Words) -> str:
        return "when this card becomes plotted"


class PlottingCostsLess(RuleEffect, frozen=True):
    less: int

    def describe(self, words: Words) -> str:
        return f"You pay {{{self.less}}} less to plot a card in your hand."


class _Plot(SpecialAction, frozen=True):
    action: ClassVar[str] = "plot"
    cost: Cost

    @property
    def scope(self) -> Scope:
        return "hand"

    def _due(self, ctx: Context) -> Due:
        yours = (each for each, its in ctx.game.standing(PlottingCostsLess) if its.controller == ctx.controller)
        return Due(self.cost, change=-sum(each.less for each in yours))

    def available(self, ctx: Context) -> bool:
        return has_sorcery_timing(ctx.game.state, ctx.controller) and can_pay(ctx, self._due(ctx))

    def take(self, ctx: Context) -> Play[None]:
        game, card = ctx.game, ctx.source
        with cancellable(game):
            payment = yield from choose_payment(ctx, self._due(ctx))
        yield from pay(ctx, payment)
        for exiled in (yield from move_all(game, [card], "exile", self.action, "702.170a")):
            mark_for_a_later_turn(game, exiled, _PLOTTED)
        game.emit(ev.SpecialActionTaken(ctx.controller, card.card, self.action))

    def describe(self, words: Words) -> str:
        return f"As a sorcery, you may {self.cost.as_instruction(words)} and exile this card from your hand."


def plot(price: Cost) -> Keyword:
    return priced("plot", price, _Plot(price), OnALaterTurn(_PLOTTED))
