"""310.11b: what becomes of a Siege that is defeated."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.references import SELF
from server.rules.actions.card_types.battles import DEFENSE
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Effect, Trigger
from server.rules.core.model.rule_changes import FREE, Permit
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.stack.casting_in_resolution import offer_cast


class _LosesLastDefense(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        return [{}] if (event.target, event.counter, event.total) == (ctx.source.id, DEFENSE, 0) else ()

    def describe(self, words: Words) -> str:
        return "when this battle has lost its last defense counter"


class _CastTransformed(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for card in (yield from move_all(game, ctx.permanents(SELF), "exile", "exile")):
            if card.kind == "card" and card.zone == "exile" and game.definition(card.definition).layout == "transform":
                yield from offer_cast(ctx, ctx.controller, [Permit(card, FREE, "free", face=1)])

    def describe(self, words: Words) -> str:
        return "exile it. You may cast it transformed without paying its mana cost"


DEFEAT: Final = Triggered(_CastTransformed(), _LosesLastDefense())
