"""Creatures that exile part of a library face down."""

from collections.abc import Sequence
from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.library_position import PutInLibrary
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.piles import TopCards, Within
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Among, OwnedBy
from server.cards.notation.objects.references import IT, SELF, YOU, Remembered, Together
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Both, Compares
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.words import Words, spelled


class _AllButTheBottom(Selector, frozen=True):
    count: int

    def select(self, ctx: Context) -> Sequence[int]:
        libraries = (ctx.game.state.players[seat].library for seat in ctx.game.apnap())
        return [card for library in libraries for card in reversed(library[self.count :])]

    @property
    def plural(self) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return f"each library, apart from its bottom {spelled(self.count)} cards,"


class _WasCast(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return ctx.source.casting is not None

    def describe(self, words: Words) -> str:
        return "it was cast"


one_off(
    "Doomsday Excruciator",
    "059248d39fa1",
    when(Enters(), Put(_AllButTheBottom(6), "exile", face_down=True), only_if=_WasCast()),
)

_TOP_SIX: Final = TopCards(YOU, 6)
_PILE: Final = Remembered("pile", "those cards")
# 118.12: exiling them is a cost, which is paid in full or not at all.
_CAN_PAY: Final = Both(
    Compares(Count(Within(CARD, "graveyard", these=IT)), Limit(">=", 1)),
    Compares(Count(Each(CARD, "library", YOU)), Limit(">=", 6)),
)
_REBURY = steps(
    Keeping(Put(Together((IT, _TOP_SIX)), "exile", face_down=True), _PILE.name),
    PutInLibrary(_PILE, (0,), YOU, "in a random order"),
)
_IN_WORDS: Final = "exile it and your library's top six cards face down if you can, and put them back on top shuffled"
one_off(
    "Triumph of Saint Katherine",
    "e685c9b150c4",
    when(Dies(Among(SELF) & OwnedBy(YOU)), told(_IN_WORDS, If(_CAN_PAY, _REBURY))),
)
