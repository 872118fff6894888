"""702.52: dredge."""

from typing import ClassVar

from server.cards.notation.words.english import counted
from server.rules.actions.library import top_cards
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Replacement, Scope
from server.rules.core.model.words import Words
from server.rules.core.proposals import Draw
from server.rules.core.questions import Play


class _Dredge(Replacement, frozen=True):
    watches: ClassVar[type] = Draw
    count: int

    @property
    def scope(self) -> Scope:
        return "graveyard"

    def applies(self, ctx: Context, proposal: Draw) -> bool:
        enough = ctx.game.state.players[proposal.seat].library_size >= self.count
        return enough and proposal.seat == ctx.source.owner and ctx.game.exists(ctx.source)

    def replace(self, ctx: Context, proposal: Draw) -> Play[None]:
        game, seat = ctx.game, proposal.seat
        if (yield from ask_may(game, seat, ctx.source, f"dredge {self.count} instead of drawing")):
            proposal.cancelled = True
            yield from move_all(game, top_cards(game, seat, self.count), "graveyard", "mill")
            yield from move_all(game, [ctx.source], "hand", "return", "702.52a")

    def describe(self, words: Words) -> str:
        cards = counted(self.count, "card", words)
        return f"Instead of drawing a card, you may mill {cards} and return this card from your graveyard to your hand."


def dredge(count: int) -> Keyword:
    return Keyword("dredge", (_Dredge(count),), str(count))
