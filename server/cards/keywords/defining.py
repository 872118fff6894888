"""702.73 and 702.114: changeling and devoid, which work in every zone."""

from typing import Final

from server.rules.core.model.abilities import Keyword
from server.rules.core.model.characteristics import Characteristics, DefinesCard
from server.rules.core.model.node import Words


class _EveryCreatureType(DefinesCard, frozen=True):
    def define(self, traits: Characteristics) -> None:
        traits.add_every_creature_type()

    def describe(self, words: Words) -> str:
        return "This card is every creature type."


class _Colorless(DefinesCard, frozen=True):
    def define(self, traits: Characteristics) -> None:
        traits.colors = ""

    def describe(self, words: Words) -> str:
        return "This card has no color."


CHANGELING: Final = Keyword("changeling", (_EveryCreatureType(),))
DEVOID: Final = Keyword("devoid", (_Colorless(),))
