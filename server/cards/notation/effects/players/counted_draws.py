"""608.2c: how many cards an effect has had players draw, and who drew them."""

from typing import ClassVar, Final

from server.cards.notation.objects.references import Remembered
from server.cards.notation.values.amounts import Tally
from server.cards.notation.words.counting import Counting
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class CardsDrawn(Counting, frozen=True):
    name: ClassVar[str] = "cards drawn"

    def value(self, ctx: Context) -> int:
        return Tally(self.name).value(ctx)

    def things(self, words: Words, plural: bool) -> str:
        return f"card{'s' * plural} drawn this way"


DRAWN: Final = CardsDrawn()
DRAWERS: Final = Remembered("drawers", "those who drew")


class NotingDraws(Effect, frozen=True):
    """121.6: a draw that is replaced or forbidden does not count."""

    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        state = ctx.game.state
        before = len(state.memory.this_turn.moves)
        yield from self.effect.run(ctx)
        cards = [state.find(old) for old, _, reason in state.memory.this_turn.moves[before:] if reason == "draw"]
        ctx.values[DRAWN.name] = len(cards)
        ctx.values[DRAWERS.name] = tuple(dict.fromkeys(card.owner for card in cards if card is not None))

    def describe(self, words: Words) -> str:
        return self.effect.describe(words)
