"""Planeswalkers that let you cast cards from exile."""

from collections.abc import Iterable
from functools import partial
from typing import Final

from server.cards.notation.building import loyalty
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.faces.turning import IsFaceDown
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.piles import LookAt, Remaining, TopCards, Within
from server.cards.notation.objects.filters import CARD, CREATURE, LAND, PERMANENT
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import OPPONENTS, THE_AFFECTED, YOU, OwnerOf, Remembered, Together
from server.cards.notation.objects.targets import target
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.rule_changes import CastPermission, Permit
from server.rules.core.model.words import Words, spelled
from server.rules.core.questions import Play
from server.rules.stack.casting_in_resolution import offer_cast

_SEEN: Final = Remembered("seen", "them")


class _MayCastAsCreature(CastPermission, frozen=True):
    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        cards = ctx.objects(THE_AFFECTED) if seat == ctx.controller else ()
        return [Permit(card, fits=partial(CREATURE.matches, ctx)) for card in cards]

    def describe(self, words: Words) -> str:
        return f"You may cast {THE_AFFECTED.describe(words)} as a creature spell."


_ONE = Picked("one", Within(CARD, "library", these=_SEEN))
_HIDDEN = Remembered("hidden", "the exiled card")
one_off(
    "Vivien, Champion of the Wilds",
    "d9b0cb4667b4",
    loyalty(
        -2,
        Keeping(LookAt(TopCards(YOU, 3)), _SEEN.name),
        Picking(_ONE, Keeping(Put(_ONE, "exile", face_down=True, seen_by=YOU), _HIDDEN.name), "exile"),
        PutInLibrary(Remaining(_SEEN), (BOTTOM,), YOU, "in any order"),
        Lasting(_MayCastAsCreature(), "", _HIDDEN),
    ),
)


class _CastSome(Effect, frozen=True):
    """608.2g."""

    cards: Each
    most: int

    def run(self, ctx: Context) -> Play[None]:
        among = self.cards.select(ctx)
        for _ in range(self.most):
            permits = [Permit.free(card) for card in ctx.objects(self.cards) if card.id in among]
            if (yield from offer_cast(ctx, ctx.controller, permits)) is None:
                return

    def describe(self, words: Words) -> str:
        return f"you may cast up to {spelled(self.most)} {self.cards.phrase(words, plural=True)} for free"


one_off(
    "Ashiok, Nightmare Muse",
    "020a4c2683c0",
    loyalty(-7, _CastSome(Each(IsFaceDown(False) & CARD & OwnedBy(OPPONENTS), "exile"), 3)),
)

_BOUNCED = target(~LAND & PERMANENT)
_GIVEN_UP = Picked("given up", Each(CARD, "hand", OwnerOf(_BOUNCED)), who=OwnerOf(_BOUNCED))
one_off(
    "Ashiok, Nightmare Muse",
    "0f5565eb28e8",
    loyalty(-3, Put(_BOUNCED, "hand"), Picking(_GIVEN_UP, Put(_GIVEN_UP, "exile"), "exile")),
)

one_off(
    "Ashiok, Nightmare Weaver",
    "88789cce75aa",
    loyalty(
        -10, Put(Together((Each(CARD, "hand", OPPONENTS), Each(CARD, "graveyard", OPPONENTS))), "exile", linked=True)
    ),
)
