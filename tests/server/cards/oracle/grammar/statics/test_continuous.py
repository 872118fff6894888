"""Continuous effects that the layers or the durations could not be trusted with."""

import pytest

from server.cards.oracle import Unsupported
from tests.server.cards.oracle.inventing import compiled

BEAST = "Creature — Beast"


@pytest.mark.parametrize(
    ("refused", "accepted", "type_line"),
    [
        ("Creatures with power 9 or greater have flying.", "Creatures with power 9 or greater can't block.", BEAST),
        ("Crabs with flying are blue.", "Crabs with flying get +0/+9.", BEAST),
        (
            "~ gets +0/+9 as long as defending player controls a Gate.",
            "~ can't be blocked as long as defending player controls a Gate.",
            BEAST,
        ),
        ("Defending player loses 9 life.", "Target player loses 9 life.", "Instant"),
        (
            "Crabs with power X or less can't block this turn.",
            "Crabs with power 9 or less can't block this turn.",
            "Instant",
        ),
        (
            "Crabs don't untap during their controllers' next untap steps.",
            "Attacking Crabs don't untap during their controllers' next untap steps.",
            "Instant",
        ),
        (
            "Target opponent gains control of target Crab until your next turn.",
            "Target opponent gains control of target Crab until end of turn.",
            "Instant",
        ),
        (
            "You may remove an oil counter from a Crab you control. If you do, you gain 9 life.",
            "You may remove an oil counter from target Crab. If you do, you gain 9 life.",
            "Instant",
        ),
        ("Target Crab is a Goat.", "Target Crab becomes a Goat.", "Instant"),
    ],
)
def test_what_the_rules_could_get_wrong_is_refused(refused, accepted, type_line):
    compiled(accepted, type_line, "{X}{R}")
    with pytest.raises(Unsupported):
        compiled(refused, type_line, "{X}{R}")
