"""607.2c: an enchantment whose fate is tied to the creature that it brought back."""

from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.cards.notation.building import when
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import (
    IT,
    SELF,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.triggers.zone_changes import Dies, Enters, Leaves
from server.cards.one_offs.index import one_off
from server.cards.one_offs.resources.graveyards import _FALLEN
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words

_SERVANTS: Final = Mark[tuple[int, ...]]("brought back", tuple)


class _Servants(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        return _SERVANTS.get(ctx.source) or ()

    def describe(self, words: Words) -> str:
        return f"the creature that {words.itself} brought back"


class _Enslave(Put, frozen=True):
    def note(self, ctx: Context, arrived: Sequence[GameObject]) -> None:
        if ctx.game.exists(ctx.source):
            _SERVANTS.note(ctx.game, ctx.source.id, (*_Servants().select(ctx), *(each.id for each in arrived)))


one_off(
    "Diabolic Servitude",
    "98b82df43e21 1bea1a9019bb e2b7c407ee65",
    when(Enters(), _Enslave(target(_FALLEN), "battlefield")),
    when(Dies(Among(_Servants())), exile(IT), to_hand(SELF)),
    when(Leaves(), exile(_Servants())),
)
