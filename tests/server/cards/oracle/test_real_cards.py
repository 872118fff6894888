"""Seeded samples of the real cards. For all of them: REBOUND_TEST_CARDS=40000 pytest tests/server/cards/oracle"""

import os
import re
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from server.cards.oracle import Unsupported, compile_card
from server.cards.oracle.parser.rewriting import shape
from server.cards.pool import POOL
from server.trials import try_card
from tests.shared_cards import needs_shared_data, oracle_cards

pytestmark = [needs_shared_data, pytest.mark.slow]
CARDS = int(os.environ.get("REBOUND_TEST_CARDS", 2500))

# Each swap changes what a card does.
SWAPS = {
    r"\b[Yy]ou may (?!have|look)": "",
    r" unless ": " if ",
    r" instead\b": "",
    r"\banother target": "target",
    # A permanent is never the card that is cycled or discarded.
    r"(?<!cycle )(?<!discard )\banother (?!target)": "a ",
    r"\b[Oo]ther (?!than|types|player|colors|creature types)": "",
    # A later duration in the same clause would cover this part too.
    r" until end of turn(?! and can[^.]* this turn)": "",
    r" this turn": "",
    r" you control": "",
    r" an opponent controls": " you control",
    r"\bup to one ": "",
    r" tapped\b": "",
    r"\bnon(?=[a-z])": "",
    r"\beach opponent": "each player",
    r" or less": " or greater",
    r" combat damage": " damage",
    r" at random": "",
}


def compiled(oracle):
    try:
        return compile_card(oracle)
    except Unsupported:
        return None


@cache
def sample():
    cards = list(oracle_cards().values())
    pairs = ((oracle, compiled(oracle)) for oracle in Random(1).sample(cards, min(CARDS, len(cards))))
    return [(oracle, card) for oracle, card in pairs if card is not None]


def variants(oracle, pattern, new):
    for number, face in enumerate(oracle.faces):
        text = re.sub(r"\([^)]*\)", "", face.text)
        for match in re.finditer(pattern, text):
            changed = replace(face, text=text[: match.start()] + new + text[match.end() :])
            yield replace(oracle, faces=(*oracle.faces[:number], changed, *oracle.faces[number + 1 :]))


@pytest.mark.parametrize("pattern", SWAPS)
def test_a_word_that_matters_changes_the_card_and_its_description(pattern):
    pairs = [(card, compiled(each)) for oracle, card in sample() for each in variants(oracle, pattern, SWAPS[pattern])]
    assert pairs
    assert [card.name for card, other in pairs if other and shape(other) == shape(card)] == []
    assert [card.name for card, other in pairs if other and other.printed == card.printed] == []


def test_cards_are_played_and_their_abilities_used_with_no_error():
    trials = [try_card(card, oracle) for oracle, card in sample()[: CARDS // 20] if card.name not in POOL]
    assert [(trial.card, trial.error) for trial in trials if trial.error] == []
    # The measured reach of play alone, with nothing staged: 99 cards in 100.
    missed = [trial for trial in trials if trial.unused or trial.staged]
    assert len(missed) <= len(trials) // 100, missed
