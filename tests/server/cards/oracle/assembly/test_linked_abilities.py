import pytest

from events.values import OracleCard, OracleFace
from server.cards.oracle import Unsupported, compile_card


def creature(text, name="Pebble Ox"):
    return OracleFace(name, "Creature — Ox", "{G}", text, power="1", toughness="1")


def sorcery(text, name="Pebble Toss"):
    return OracleFace(name, "Sorcery", "{G}", text)


@pytest.mark.parametrize(
    ("face", "reason"),
    [
        (sorcery("If this spell was kicked, draw a card."), "cost that the card lacks"),
        (creature("Kicker {1}\n{T}: If this creature was kicked, draw a card."), "would not know of it"),
        (sorcery("Kicker {1}\nKicker {2}\nDraw a card."), "one name"),
        (sorcery("Draw a card.\nEntwine {1}"), "entwine without modes"),
        (sorcery("Gift a card\nChoose one —\n• Draw a card.\n• You gain 1 life."), "gift beside modes"),
        (creature("Forecast — {1}: Draw a card."), "Forecast"),
    ],
)
def test_lines_that_would_not_work_together_are_refused(face, reason):
    with pytest.raises(Unsupported, match=reason):
        compile_card(OracleCard(face.name, (face,)))


@pytest.mark.parametrize(
    ("layout", "faces", "reason"),
    [
        ("split", (sorcery("Draw a card.\nCycling {1}"), sorcery("Draw a card.", "Stone Skip")), "that face"),
        ("normal", (creature("Disturb {1}"),), "disturb in this layout"),
    ],
)
def test_an_ability_that_its_layout_would_leave_idle_is_refused(layout, faces, reason):
    with pytest.raises(Unsupported, match=reason):
        compile_card(OracleCard(" // ".join(face.name for face in faces), faces, layout))
