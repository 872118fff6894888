import pytest

from events.values import OracleCard, OracleFace
from server.cards.names import OracleIndex
from server.scenarios import UnusableScenario, read_text, run

OX = '{name: Pebble Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 2, toughness: "3"}'
IMPORTED = OracleIndex(
    [OracleCard("Pebble Ox", (OracleFace("Pebble Ox", "Creature — Ox", "{G}", power="5", toughness="5"),))]
)


def scenario(cards, stats="2/3", cast="pebble ox"):
    text = f"""
title: t
cards: [{cards}]
players: {{A: {{battlefield: [Forest], hand: [Pebble Ox]}}, B: {{}}}}
script:
  - {{by: A, cast: {cast}}}
  - resolve: all
  - expect: {{A: {{stats: {{Pebble Ox: {stats}}}}}}}
"""
    return read_text(text, imported=IMPORTED)[0]


def test_an_invented_card_wins_over_an_imported_one():
    assert run(scenario(OX)).failure is None
    assert run(scenario(OX, stats="5/5")).failure is not None
    assert run(scenario("", stats="5/5")).failure is None


@pytest.mark.parametrize(
    ("cards", "cast", "message"),
    [
        (OX, "Peble Ox", "Did you mean Pebble Ox"),
        (f"{OX}, {OX}", "Pebble Ox", 'already a card named "Pebble Ox"'),
        ("{name: forest, type_line: Land}", "Pebble Ox", 'already a card named "forest"'),
        ("{name: Blank}", "Pebble Ox", "needs a `type_line`"),
        ("{name: Odd, type_line: Instant, text: x}", "Pebble Ox", "unknown key `text`"),
        ("{name: Odd, type_line: Instant, oracle_text: Juggle a kettle.}", "Pebble Ox", "Odd is not supported"),
    ],
)
def test_a_card_that_cannot_be_used_is_named(cards, cast, message):
    with pytest.raises(UnusableScenario, match=message):
        scenario(cards, cast=cast)
