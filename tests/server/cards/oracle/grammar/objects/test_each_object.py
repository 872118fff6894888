"""Groups whose objects cannot all be measured or counted alike."""

import pytest

from server.cards.oracle import Unsupported
from tests.server.cards.oracle.inventing import compiled


@pytest.mark.parametrize(
    ("refused", "accepted"),
    [
        (
            "When ~ enters, destroy each Crab with toughness less than its power.",
            "When ~ enters, destroy each Crab with toughness less than ~'s power.",
        ),
        ("Each Crab gets +9/+0 for each other Crab.", "~ gets +9/+0 for each other Crab."),
    ],
)
def test_what_differs_from_object_to_object_is_refused(refused, accepted):
    compiled(accepted, "Creature — Crab")
    with pytest.raises(Unsupported):
        compiled(refused, "Creature — Crab")


def test_a_count_of_past_attackers_is_refused():
    compiled("Untap each Crab that attacked this turn.")
    with pytest.raises(Unsupported):
        compiled("Draw a card for each Crab that attacked this turn.")
