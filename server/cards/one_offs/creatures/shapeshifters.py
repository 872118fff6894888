"""Creatures that take on what other cards are."""

from collections.abc import Sequence

from server.cards.notation.building import activated, static
from server.cards.notation.effects.hand import Discard
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.modifications import grant
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.copying import TakesText
from server.rules.core.model.parts import ReadsGraveyardOrder, Selector
from server.rules.core.model.words import Words, sentence


class _TopOfGraveyard(Selector, ReadsGraveyardOrder, frozen=True):
    """Only if it is a creature card."""

    def select(self, ctx: Context) -> Sequence[int]:
        cards = [
            each for each in ctx.game.in_zone(ctx.game.state.players[ctx.controller].graveyard) if each.kind == "card"
        ]
        return [top.id for top in cards[-1:] if CREATURE.matches(ctx, top)]

    def describe(self, words: Words) -> str:
        return "any creature card that lies on top of your graveyard"


class _HasFullText(TakesText, frozen=True):
    def describe(self, words: Words) -> str:
        also = self.exceptions.predicates(words, plural=False)
        return sentence(f"{words.itself} takes all the text of {self.model.describe(words)}, and then also {also}")


one_off(
    "Volrath's Shapeshifter",
    "669ebb658833",
    _HasFullText(_TopOfGraveyard(), static(SELF, grant(activated("{2}", Discard())))),
)
