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
        (
            "Tap target creature. Creatures other than that creature and target Crab get -1/-1 until end of turn.",
            "Tap target creature. Creatures other than that creature get -1/-1 until end of turn.",
        ),
    ],
)
def test_it_is_refused(refused, accepted):
    compiled(accepted, "Instant")
    with pytest.raises(Unsupported):
        compiled(refused, "Instant")


def test_a_second_exception_is_not_taken_for_a_second_subject():
    text = "{{T}}: Choose a creature an opponent controls. {} get -2/-2 until end of turn."
    compiled(text.format("Creatures other than this creature"), "Creature — Crab")
    with pytest.raises(Unsupported, match="other than"):
        compiled(text.format("Creatures other than this creature and the chosen creature"), "Creature — Crab")
