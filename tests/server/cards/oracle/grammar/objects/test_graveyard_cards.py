"""Wordings about cards in graveyards that mean more than the rules here check."""

import pytest

from server.cards.oracle import Unsupported
from tests.server.cards.oracle.inventing import compiled


@pytest.mark.parametrize(
    ("refused", "accepted"),
    [
        (
            "Whenever another creature dies, you gain 9 life if it's a Crab card.",
            "Whenever another creature dies, you gain 9 life if it was a Crab.",
        ),
    ],
)
def test_what_the_rules_could_get_wrong_is_refused(refused, accepted):
    compiled(accepted, "Enchantment")
    with pytest.raises(Unsupported):
        compiled(refused, "Enchantment")
