"""702.102: fuse. The fused spell is a fourth face of the split card."""

from typing import Final

from msgspec.structs import replace

from events.state import GameObject
from server.cards.notation.building import spell, split_card
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Scope
from server.rules.core.model.card import Card, Face
from server.rules.core.model.rule_changes import CastRestriction
from server.rules.core.model.words import Words

FUSE: Final = Keyword("fuse")


class _OnlyFromYourHand(CastRestriction, frozen=True):
    @property
    def scope(self) -> Scope:
        return "itself"

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        casting = spell.casting
        return casting is None or (casting.zone, casting.zone_owner) != ("hand", casting.seat)

    def describe(self, words: Words) -> str:
        return "Both halves can be cast together only from your hand."


def fusable(left: Face, right: Face) -> Card:
    card = split_card(left, right)
    both = spell(*(half.spell.effect for half in (left, right) if half.spell is not None))
    fused = Face(card.faces[0].traits, (both, _OnlyFromYourHand()), cast_with=FUSE.name)
    return replace(card, faces=(*card.faces, fused))
