"""The names that the greedy bot chooses."""

import pytest

from events import fold
from events.views import Audience, view_state
from server.bots import GreedyBot
from server.scenarios import read_text, run


@pytest.mark.parametrize(
    ("then", "name"),
    [
        ("Target player reveals their hand and discards all cards with that name.", "Gray Ogre"),
        ("Until end of turn, players can't activate abilities of sources with the chosen name.", "Evolving Wilds"),
        ("Reveal a card at random from your hand.", "Shock"),
    ],
)
def test_it_names_what_the_card_is_good_against_or_hopes_to_find(then, name):
    text = f"""
title: Naming
cards: [{{name: Call, mana_cost: "{{0}}", type_line: Sorcery, oracle_text: "Choose a card name. {then}"}}]
players:
  A: {{hand: [Call, 2 Shock, Forest]}}
  B: {{battlefield: [2 Gray Ogre, Evolving Wilds, 3 Mountain], hand: [4 Serra Angel]}}
script: [{{by: A, cast: Call{", targets: [B]" if "Target" in then else ""}}}, {{resolve: 1}}]
"""
    state = fold(event for batch in run(*read_text(text)).batches for event in batch)
    assert GreedyBot().choose(view_state(state, Audience.of_seat(0)), state.decision) == [name]
