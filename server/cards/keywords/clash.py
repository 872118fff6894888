"""701.30: clashing with an opponent."""

from typing import Final

from server.cards.notation.objects.references import YOU, Together
from server.rules.actions.library import arrange, reveal, top_cards
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.unlogged_triggers import set_off
from server.rules.layers.mana_value import mana_value

WIN_A_CLASH: Final = "win a clash"
_WINNER: Final = "clash winner"


class Clash(Effect, frozen=True):
    rival: Selector

    def run(self, ctx: Context) -> Play[None]:
        game, seats = ctx.game, ctx.players(Together((YOU, self.rival)))
        shown = {seat: card for seat in seats for card in top_cards(game, seat, 1)}
        sizes = {seat: mana_value(game, card) for seat, card in shown.items()}
        for card in shown.values():
            reveal(game, [card])
        buried = []
        for seat, card in shown.items():
            if (yield from ask_may(game, seat, ctx.source, f"put {card.card} on the bottom of your library")):
                buried.append(card)
        for card in buried:
            arrange(game, card.owner, bottom=[card])
        winners = (seat for seat in sizes if all(sizes[seat] > size for other, size in sizes.items() if other != seat))
        ctx.values[_WINNER] = tuple(winners)
        for seat in ctx.bound(_WINNER):
            set_off(game, seat, WIN_A_CLASH, {})

    def describe(self, words: Words) -> str:
        return f"clash with {self.rival.describe(words)}"


class WonTheClash(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return ctx.controller in ctx.bound(_WINNER)

    def describe(self, words: Words) -> str:
        return "you won the clash"
