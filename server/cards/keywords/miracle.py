"""702.94: miracle."""

from __future__ import annotations

from typing import ClassVar, Final

from events.state import GameObject
from events.values import Zone
from events.vocabulary import Event
from server.cards.keywords.priced import priced
from server.cards.notation.building import when
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.history import draws_this_turn
from server.rules.actions.library import reveal
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Scope, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Trigger
from server.rules.core.model.rule_changes import DrawWatcher, Permit
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.revealed import keep_revealed
from server.rules.effects.triggers import trigger
from server.rules.stack.casting_in_resolution import offer_cast
from server.rules.turn.auto_pass import stops_blindly

_ZONES: Final[tuple[Zone, ...]] = ("library", "hand", "stack", "battlefield", "graveyard", "exile")


class _RevealedThisWay(Trigger, frozen=True):
    """No event sets it off: revealing the card does."""

    watches: ClassVar[tuple[type[Event], ...]] = ()

    def describe(self, words: Words) -> str:
        return "when you reveal this card as a miracle"


class _CastForMiracle(Effect, frozen=True):
    cost: Cost

    def run(self, ctx: Context) -> Play[None]:
        for card in ctx.objects(SELF):
            yield from offer_cast(ctx, card.owner, [Permit(card, self.cost, "miracle")], hidden=True)

    def describe(self, words: Words) -> str:
        return f"you may cast it for {self.cost.describe(words)}"


class _Miracle(DrawWatcher, frozen=True):
    """It watches from every zone, so that whether its owner is asked does not tell where the card is."""

    offer: Triggered
    zone: Zone

    @property
    def scope(self) -> Scope:
        return self.zone

    def notice(self, ctx: Context, card: GameObject) -> Play[None]:
        game, seat = ctx.game, card.owner
        if game.state.turn == 0 or card.zone != "hand" or len(draws_this_turn(game, seat)) != 1:
            return
        offers = dict.fromkeys(part.offer for part in game.traits(card).parts if isinstance(part, _Miracle))
        if not offers and not stops_blindly(game, seat):
            return
        if (yield from ask_may(game, seat, card, "reveal it as a miracle", possible=bool(offers))) and offers:
            revealing = Context(game, card, seat)
            reveal(game, [card])
            keep_revealed(revealing, [card])
            for offer in offers:
                trigger(revealing, offer, revealing.values)

    def describe(self, words: Words) -> str:
        return "You may reveal a card with miracle if it is the first that you draw in a turn."


def miracle(price: Cost) -> Keyword:
    offer = when(_RevealedThisWay(), _CastForMiracle(price))
    return priced("miracle", price, *(_Miracle(offer, zone) for zone in _ZONES))
