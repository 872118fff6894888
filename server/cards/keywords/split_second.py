"""702.61: split second."""

from typing import Final

from server.cards.notation.references import EACH_PLAYER
from server.cards.notation.rule_effects import CantCast
from server.rules.model.abilities import Keyword, Scope
from server.rules.model.node import Words
from server.rules.model.rule_effects import StackRestriction


class _NoAbilities(StackRestriction, frozen=True):
    @property
    def scope(self) -> Scope:
        return "stack"

    def describe(self, words: Words) -> str:
        return "Players can't activate abilities that aren't mana abilities."


SPLIT_SECOND: Final = Keyword("split second", (CantCast(EACH_PLAYER, zone="stack"), _NoAbilities()))
