"""Keywords and layouts that are refused where the rules would not carry them out."""

import pytest

from events.values import OracleCard, OracleFace
from server.cards.oracle import Unsupported, compile_card
from tests.server.cards.oracle.inventing import compiled

COPY = "Create a token that's a copy of target Crab, except it has"


@pytest.mark.parametrize(
    ("refused", "accepted"),
    [
        ("Replicate—Pay {E}{E}.\nYou gain 9 life.", "Buyback—Pay {E}{E}.\nYou gain 9 life."),
        ("Multikicker—Pay 2 life.\nYou gain 9 life.", "Kicker—Pay 2 life.\nYou gain 9 life."),
        (f"{COPY} flash.", f"{COPY} prowess."),
    ],
)
def test_the_nearest_wording_that_works_is_still_accepted(refused, accepted):
    compiled(accepted)
    with pytest.raises(Unsupported):
        compiled(refused)


def returning_as(type_line, text):
    front = OracleFace(
        "Tin Egg", "Artifact", "{9}", "{9}: Exile Tin Egg, then return it to the battlefield transformed."
    )
    return compile_card(
        OracleCard("Tin Egg // Tin Hex", (front, OracleFace("Tin Hex", type_line, "", text)), "transform")
    )


def test_a_back_face_cannot_be_put_onto_the_battlefield_as_an_aura():
    returning_as("Enchantment", "Shroud")
    with pytest.raises(Unsupported, match="as an Aura"):
        returning_as("Enchantment — Aura", "Enchant creature")
