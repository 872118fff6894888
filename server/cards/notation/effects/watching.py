"""Abilities that an effect puts to work for a time."""

from server.cards.notation.effects.binding import Later
from server.rules.core.context import Context
from server.rules.effects.lasting import start_effect


class EachTime(Later, frozen=True):
    """603.7b: a delayed trigger with a stated duration triggers as often as its event happens."""

    def apply(self, ctx: Context) -> None:
        start_effect(ctx, self.ability, self.until, self.values(ctx))
