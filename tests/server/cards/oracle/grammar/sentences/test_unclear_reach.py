"""Words that might cover more of a text, or less, than the grammar would give them."""

import pytest

from server.cards.oracle import Unsupported
from tests.server.cards.oracle.inventing import compiled


@pytest.mark.parametrize(
    ("refused", "accepted"),
    [
        (
            "Each tapped creature and Equipment you control gains hexproof until end of turn.",
            "Each creature and Equipment you control gains hexproof until end of turn.",
        ),
        (
            "If you control a Gate, you may sacrifice a Crab. If you don't, you lose 9 life.",
            "You may sacrifice a Crab. If you don't, you lose 9 life.",
        ),
        (
            "You may search your library for a Crab card and put it into your graveyard. Then shuffle.",
            "You may search your library for a Crab card, put it into your graveyard, then shuffle.",
        ),
    ],
)
def test_it_is_refused(refused, accepted):
    compiled(accepted, "Instant")
    with pytest.raises(Unsupported):
        compiled(refused, "Instant")
