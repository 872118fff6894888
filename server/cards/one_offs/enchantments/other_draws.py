"""Enchantments that offer something in place of a draw."""

from events import vocabulary as ev
from events.values import Option
from server.cards.notation.effects.library import down_to
from server.cards.notation.objects.filters import LAND
from server.cards.notation.objects.references import YOU
from server.cards.notation.replacements.instead import Instead
from server.cards.notation.replacements.would import PlayerWould
from server.cards.one_offs.index import one_off
from server.rules.actions.library import arrange, choose_order, reveal
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _DigForLandOrNot(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        ask: Ask[str] = Ask(game, seat, "choose", ctx.source, "choose land or nonland")
        for word in ("nonland", "land"):
            ask.add(Option(word, "choose", value=word, text=word), word)
        word = yield from ask.one()
        if game.has_left(seat):
            return
        game.emit(ev.ChoiceMade(seat, "kind of card", word, game.cause))
        cards, found = down_to(game, seat, lambda card: LAND.matches(ctx, card) == (word == "land"))
        reveal(game, cards)
        yield from move_all(game, cards[-1:] if found else [], "hand", "put")
        rest = list(filter(game.exists, cards))
        arrange(game, seat, bottom=(yield from choose_order(game, seat, rest, "bottom", ctx.source)))

    def describe(self, words: Words) -> str:
        return "name land or nonland, reveal cards down to the first such card, take it and put the rest on the bottom"


one_off("Abundance", "a013a3959d12", Instead(PlayerWould(YOU, "draw a card"), _DigForLandOrNot(), optional=True))
