"""What the backs of some double-faced creatures do for their controller's spells."""

from typing import Final

from server.cards.keywords.ninjutsu import web_slinging
from server.cards.notation.building import when
from server.cards.notation.casting.permissions import MayCastFor
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.effects.mana import AddMana, Fixed
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import SPELL, THIS, Supertype
from server.cards.notation.objects.qualities import ColorCount, Measuring, Named
from server.cards.notation.statics.spending import OnlyToCast
from server.cards.notation.triggers.faces import Transforms
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.one_offs.index import one_off
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.casting_terms import AlternativeCost
from server.rules.core.model.costs import Cost

_FOR_BIG_SPELLS: Final = AddMana(
    Fixed(tuple(color * 2 for color in COLORS)), restriction=OnlyToCast(SPELL & Measuring("mana value", Limit(">=", 4)))
)
one_off(
    "Ashling, Rimebound",
    "d9f1928522ad",
    when(Transforms(THIS, Named("Ashling, Rimebound")), _FOR_BIG_SPELLS),
    when(BeginningOf("main1"), _FOR_BIG_SPELLS),
)

(_SLINGING,) = (each for each in web_slinging(Cost("{G}{W}{U}")).parts if isinstance(each, AlternativeCost))
one_off(
    "Amazing Spider-Man",
    "c54ace09aea4",
    MayCastFor(Supertype("Legendary") & ~ColorCount("colorless") & SPELL, CastTerms(_SLINGING.cost, _SLINGING.keyword)),
)
