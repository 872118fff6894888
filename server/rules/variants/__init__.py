"""What each format changes about play. One that is not listed changes nothing."""

from typing import Final

from server.rules.core.variant import Variant
from server.rules.variants.commander import COMMANDER_ROLES, CountingCommanderDamage

_COMMANDER_DECK: Final = 100
VARIANTS: Final = {
    "freeform": Variant(least_cards=40),
    "commander": CountingCommanderDamage(
        40, _COMMANDER_DECK, sideboards=False, spares_bystanders=True, roles=COMMANDER_ROLES
    ),
    "duel-commander": Variant(20, _COMMANDER_DECK, sideboards=False, roles=COMMANDER_ROLES),
}
_ORDINARY: Final = Variant()


def variant_of(format: str) -> Variant:
    return VARIANTS.get(format, _ORDINARY)
