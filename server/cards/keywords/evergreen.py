"""The keywords that the rules for combat, targeting and timing carry out themselves, and prowess."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.players import Casts
from server.rules.core.model.abilities import Keyword

DEATHTOUCH: Final = Keyword("deathtouch")
DEFENDER: Final = Keyword("defender")
DOUBLE_STRIKE: Final = Keyword("double strike")
FIRST_STRIKE: Final = Keyword("first strike")
FLASH: Final = Keyword("flash")
FLYING: Final = Keyword("flying")
HASTE: Final = Keyword("haste")
HEXPROOF: Final = Keyword("hexproof")
INDESTRUCTIBLE: Final = Keyword("indestructible")
LIFELINK: Final = Keyword("lifelink")
MENACE: Final = Keyword("menace")
REACH: Final = Keyword("reach")
SHROUD: Final = Keyword("shroud")
TRAMPLE: Final = Keyword("trample")
VIGILANCE: Final = Keyword("vigilance")

# 702.108a
PROWESS: Final = Keyword("prowess", (when(Casts(~CREATURE), until_end_of_turn(SELF, Boost(1, 1))),))
