"""Searches whose card waits face down in exile."""

from typing import Final

from server.cards.notation.building import spell
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.library import Shuffle
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.references import YOU, Remembered
from server.cards.notation.values.costs_paid import Paid
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.layers.mana_value import mana_value
from server.rules.stack.casting_in_resolution import offer_cast

_FOUND: Final = Remembered("sought", "that card")
_EXILED: Final = Remembered("hidden", "the exiled card")


class _MayCastIfCheap(Effect, frozen=True):
    card: Selector
    most: int

    def run(self, ctx: Context) -> Play[None]:
        permits = [Permit.free(card) for card in ctx.objects(self.card)]
        yield from offer_cast(ctx, ctx.controller, permits, fits=lambda each: mana_value(ctx.game, each) <= self.most)

    def describe(self, words: Words) -> str:
        return f"you may cast {self.card.describe(words)} for free as a spell with mana value {self.most} or less"


one_off(
    "Beseech the Mirror",
    "fa32e2923b9d",
    spell(
        Keeping(Find(CARD, must=True), _FOUND.name),
        Keeping(Put(_FOUND, "exile", face_down=True, seen_by=YOU), _EXILED.name),
        Shuffle(),
        If(Paid("bargain"), _MayCastIfCheap(_EXILED, 4)),
        Put(_EXILED, "hand"),
    ),
)
