import pytest

from events.values import OracleCard, OracleFace
from server.cards.oracle import Unsupported, compile_card


def artifact(text):
    return compile_card(OracleCard("Cog", (OracleFace("Cog", "Artifact", "{1}", text),)))


@pytest.mark.parametrize(
    ("supported", "refused"),
    [
        ("Tap a creature you control: You gain 1 life.", "Tap a creature an opponent controls: You gain 1 life."),
        ("Exile a card from your graveyard: You gain 1 life.", "Exile a card from a graveyard: You gain 1 life."),
        ("{T}: Add {G} for each creature you control.", "{T}: Add {G} for each tapped creature you control."),
        (
            "Sacrifice a creature: You gain life equal to the sacrificed creature's power.",
            "Sacrifice two creatures: You gain life equal to the sacrificed creature's power.",
        ),
    ],
)
def test_a_cost_that_the_rules_could_not_carry_out_exactly_is_refused(supported, refused):
    assert artifact(supported).faces[0].abilities
    with pytest.raises(Unsupported):
        artifact(refused)
