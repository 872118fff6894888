from server.cards.notation.building import activated, card, taps_for, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.binding import Choose
from server.cards.notation.effects.choices.search import Search
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.library import Scry
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import to_hand
from server.cards.notation.objects.filters import BASIC_LAND, LAND, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import CHOSEN, YOU
from server.cards.notation.replacements.entering import EntersTapped
from server.cards.notation.triggers.zone_changes import Enters
from server.rules.core.model.card import Card
from server.rules.core.model.characteristics import BASIC_LAND_MANA


def _gain_land(name: str, first: str, second: str) -> Card:
    return card(name, "", "Land", EntersTapped(), when(Enters(), GainsLife(1)), taps_for(first, second))


CARDS = (
    *(card(name, "", f"Basic Land — {name}") for name in BASIC_LAND_MANA),
    card("Battlefield Forge", "", "Land", taps_for("C"), taps_for("R", "W", rider=DealDamage(1, YOU))),
    card("Evolving Wilds", "", "Land", activated(cost(TAP, SACRIFICE_THIS), Search(BASIC_LAND, tapped=True))),
    _gain_land("Scoured Barrens", "W", "B"),
    card(
        "Simic Growth Chamber",
        "",
        "Land",
        EntersTapped(),
        when(Enters(), Choose(Each(LAND & YOURS)), to_hand(CHOSEN)),
        taps_for("GU"),
    ),
    card("Temple of Mystery", "", "Land", EntersTapped(), when(Enters(), Scry(1)), taps_for("G", "U")),
    _gain_land("Thornwood Falls", "G", "U"),
    _gain_land("Wind-Scarred Crag", "R", "W"),
)
