"""702.61: split second."""

from typing import Final

from server.cards.notation.objects.references import EACH_PLAYER
from server.cards.notation.statics.prohibitions import CantCast
from server.rules.core.model.abilities import Keyword, Scope
from server.rules.core.model.rule_changes import StackRestriction
from server.rules.core.model.words import Words


class _NoAbilities(StackRestriction, frozen=True):
    @property
    def scope(self) -> Scope:
        return "stack"

    def describe(self, words: Words) -> str:
        return "Players can't activate abilities that aren't mana abilities."


SPLIT_SECOND: Final = Keyword("split second", (CantCast(EACH_PLAYER, zone="stack"), _NoAbilities()))
