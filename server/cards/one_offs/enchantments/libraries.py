"""Enchantments that draw cards and put them back, or dig for creatures."""

from collections.abc import Sequence

from events.state import GameObject
from server.cards.notation.building import when
from server.cards.notation.costs.costs import PayLife, cost
from server.cards.notation.effects.binding import Keeping, Naming, Picked, Picking
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.library import DigUntil
from server.cards.notation.effects.library_position import PutInLibrary
from server.cards.notation.effects.moves import Put, PutTogether
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Remaining
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import CARD, CREATURE
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import EACH_PLAYER, FOUND, THE_PLAYER, YOU, Remembered
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Selector, Target
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.stack.manual_mana import offer_payment


class DrawnThisTurn(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return any((new, why) == (each.id, "draw") for _, new, why in ctx.game.state.memory.this_turn.moves)

    def describe(self, words: Words) -> str:
        return "drawn this turn"


class PayOrPutBack(Effect, frozen=True):
    cards: Selector
    price: Cost

    def run(self, ctx: Context) -> Play[None]:
        unpaid = Remembered("unpaid")
        ctx.values[unpaid.name] = ()
        for card in ctx.objects(self.cards):
            text = f"{self.price.as_instruction(ctx.words())} to keep {card.card}"
            if not (yield from offer_payment(ctx, self.price, text)):
                ctx.values[unpaid.name] = (*unpaid.select(ctx), card.id)
        yield from PutInLibrary(unpaid, (0,), YOU).run(ctx)

    def describe(self, words: Words) -> str:
        price = self.price.as_instruction(words)
        return f"choose {self.cards.describe(words)}, and for each either {price} or put it on top of your library"


_drawn = Picked("drawn", Each(CARD & DrawnThisTurn(), "hand", YOU), 2)
one_off(
    "Sylvan Library",
    "77294898d515",
    when(BeginningOf("draw"), May(DrawCards(2), Picking(_drawn, PayOrPutBack(_drawn, cost(PayLife(4)))))),
)


class RivalWithMoreCreatures(Target, frozen=True):
    """`THE_PLAYER` chooses it, though it is a target of your ability."""

    def candidates(self, ctx: Context) -> Sequence[int]:
        game = ctx.game
        counts = {seat: sum(CREATURE.matches(ctx, each) for each in game.permanents(seat)) for seat in game.apnap()}
        return [seat for player in ctx.players(THE_PLAYER) for seat in counts if counts[seat] > counts[player]]

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 1, 1

    def chooser(self, ctx: Context) -> int:
        return THE_PLAYER.select(ctx)[0]

    def describe(self, words: Words) -> str:
        return "target player, of that player's choice, who controls more creatures than they do"


_seen = Remembered("seen", "those cards")
_digging = steps(
    Keeping(DigUntil(THE_PLAYER, "reveal", CREATURE & CARD), _seen.name),
    PutTogether((Put(FOUND, "battlefield"), Put(Remaining(_seen, FOUND.name), "graveyard"))),
)
one_off(
    "Oath of Druids",
    "91073bec6350",
    when(
        BeginningOf("upkeep", EACH_PLAYER, of_a_player=True),
        Naming(RivalWithMoreCreatures()),
        May(_digging, who=THE_PLAYER),
    ),
)
