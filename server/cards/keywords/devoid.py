"""702.114: devoid, which works in every zone."""

from typing import Final

from server.rules.core.model.abilities import Keyword
from server.rules.core.model.characteristics import Characteristics, DefinesCard
from server.rules.core.model.words import Words


class _Colorless(DefinesCard, frozen=True):
    def define(self, traits: Characteristics) -> None:
        traits.colors = ""

    def describe(self, words: Words) -> str:
        return "This card has no color."


DEVOID: Final = Keyword("devoid", (_Colorless(),))
