"""702.73: changeling, which works in every zone."""

from typing import Final

from server.rules.core.model.abilities import Keyword
from server.rules.core.model.characteristics import Characteristics, DefinesCard
from server.rules.core.model.words import Words


class _EveryCreatureType(DefinesCard, frozen=True):
    def define(self, traits: Characteristics) -> None:
        traits.add_every_creature_type()

    def describe(self, words: Words) -> str:
        return "This card is every creature type."


CHANGELING: Final = Keyword("changeling", (_EveryCreatureType(),))
