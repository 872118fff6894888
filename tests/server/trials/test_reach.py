"""Play alone reaches what needs a particular board or event, though the trials know none of these nodes."""

import pytest

from server.cards.oracle import compile_card
from server.trials import Trial, try_card
from tests.server.cards.oracle.inventing import invented

pytestmark = pytest.mark.slow

GAIN = "you gain 9 life."
CREATURES = [
    "Sacrifice three tokens: You gain 9 life.",
    "Remove nine tin counters from ~: You gain 9 life.",
    "Pay {E}{E}{E}{E}{E}{E}{E}{E}{E}: You gain 9 life.",
    "{9}: Destroy target multicolored Crab with horsemanship.",
    "{9}: Destroy target creature with power 9 or greater.",
    "{9}: Destroy target blocking Crab.",
    "{9}: Counter target spell that targets ~.",
    "{T}: Add {C}.\n{9}, {T}: Add one mana of any color.\n{T}, Pay 9 life: Add {C}.",
    "{X}: You lose 1 life. If X is 9 or more, draw a card.",
    f"At the beginning of your upkeep, if you have no cards in hand, {GAIN}",
    f"At the beginning of your upkeep, if you have 900 or more life, {GAIN}",
    f"When ~ enters, if you attacked this turn, {GAIN}",
    f"When ~ enters, you may sacrifice a Crab. If you do, {GAIN} If you don't, you lose 9 life.",
    f"Whenever you sacrifice a Clue, {GAIN}",
    f"Whenever you draw your fourth card each turn, {GAIN}",
    f"Whenever ~ deals combat damage to a Crab, {GAIN}",
    f'{{9}}: Create a 9/9 blue Crab creature token with "Whenever this token blocks, {GAIN}"',
    'Crabs you control have "{9}: You gain 9 life."',
    "If a Crab an opponent controls would die, exile it instead.",
    "Crab spells you cast cost {9} less to cast.",
    "{9}: Regenerate target Crab.",
    "{9}: Look at the top two cards of your library. Put one of them into your hand and the other into your graveyard.",
    "{9}: Each player shuffles their hand and graveyard into their library, then draws seven cards.",
    "Madness {9}",
    "Ninjutsu {1}",
    "Kicker—Sacrifice a Crab.",
]
CARDS = [
    *((text, "Creature") for text in CREATURES),
    ("You gain 9 life.\nSplice onto Arcane {1}", "Instant — Arcane"),
    ("I — You gain 9 life.\nII — You lose 9 life.\nIII — Destroy target Crab.", "Enchantment — Saga"),
]


@pytest.mark.parametrize(("text", "type_line"), CARDS)
def test_everything_is_used_with_nothing_staged(text, type_line):
    oracle = invented(text, type_line)
    assert try_card(compile_card(oracle), oracle) == Trial(oracle.name)
