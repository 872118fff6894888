"""707.12: copies of cards, which are made to be cast."""

from __future__ import annotations

from events import vocabulary as ev
from events.state import GameObject
from events.values import Zone
from server.cards.notation.objects.references import MOVED
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words


def copy_card(ctx: Context, card: GameObject, zone: Zone) -> GameObject:
    game, new = ctx.game, ctx.game.next_id
    game.emit(ev.CardCopied(new, card.card, card.definition, ctx.controller, zone, game.cause))
    return game.state.objects[new]


class CopyCards(Effect, frozen=True):
    """Binds the copies as `MOVED`. Those that are not cast cease to exist (704.5e)."""

    subject: Selector

    def possible(self, ctx: Context) -> bool | None:
        return bool(ctx.objects(self.subject))

    def apply(self, ctx: Context) -> None:
        cards = () if ctx.game.has_left(ctx.controller) else ctx.objects(self.subject)
        MOVED.bind(ctx, [copy_card(ctx, card, card.zone) for card in cards])

    def describe(self, words: Words) -> str:
        return f"copy {self.subject.describe(words)}"
