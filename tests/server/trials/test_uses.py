"""What a trial counts as a use of a card, and that it counts nothing that did not happen."""

import pytest

from server.cards.oracle import compile_card
from server.trials import try_card
from server.trials.trial import Games
from tests.server.cards.oracle.inventing import invented


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr("server.trials.trial._GAMES", 4)


def test_modes_ways_to_cast_and_the_abilities_of_tokens_are_uses():
    oracle = invented("Choose one —\n• You gain 9 life.\n• Create nine Food tokens.\nFlashback {9}")
    texts = [use.text for use in Games(compile_card(oracle), oracle, 0).wanted.values()]
    words = [
        "Play Tin Omen.",
        "with flashback",
        "mode: you gain 9",
        "mode: create nine",
        "{2}, {T}",
        "Applying: You may cast",
        "Applying: Exile",
    ]
    assert [word in text for word, text in zip(words, texts, strict=True)] == [True] * 7


@pytest.mark.parametrize(
    ("text", "type_line", "unused"),
    [
        ("Choose one —\n• You gain 9 life.\n• Destroy target battle.", "Sorcery", "battle"),
        ("Kicker {999}\nYou gain 9 life.", "Sorcery", "with kicker"),
        ("{T}: Add {C}.\n{999}, {T}: Add {C}.", "Artifact", "{999}"),
        ('Creatures you control have "{999}: You gain 9 life."', "Enchantment", "{999}"),
        ("Battles you control have hexproof.", "Enchantment", "Applying"),
        ("~ gets +9/+9 as long as you control a battle.", "Creature", "Applying"),
        ("~ can't block.\nBattles can't block.", "Creature", "attles"),
        ("If a battle would die, exile it instead.", "Enchantment", "Applying"),
        ("This spell costs {9} less to cast for each battle you control.", "Creature", "Applying"),
        ("If you control a battle, you gain 9 life. Otherwise, draw a card.", "Sorcery", "instruction: you gain"),
        ("You may pay {999}. If you do, you gain 9 life.", "Sorcery", "instruction: you gain"),
        # It is cast, and the game ends before it resolves.
        ("When you cast this spell, you lose 999 life.", "Creature", "Play"),
    ],
)
def test_what_cannot_happen_is_reported_and_nothing_else(text, type_line, unused):
    oracle = invented(text, type_line)
    trial = try_card(compile_card(oracle), oracle)
    assert (trial.error, [unused in each for each in trial.unused]) == ("", [True])


def test_a_trigger_that_no_game_sets_off_is_staged_with_all_that_follows_from_it():
    oracle = invented(
        "Whenever a battle enters, you gain 9 life. Creatures get +9/+9 until end of turn.", "Enchantment"
    )
    trial = try_card(compile_card(oracle), oracle)
    assert (trial.error, trial.unused) == ("", ())
    assert [text.split()[0] for text in trial.staged] == ["Whenever", "Applying:"]


@pytest.mark.parametrize(
    ("text", "uses"),
    [
        ("Target creature gains protection from the color of your choice until end of turn.", ["Play", "Applying:"]),
        ("~ deals 1 damage to any target and 2 damage to you.", ["Play"]),
    ],
)
def test_what_a_node_only_keeps_in_stock_or_reads_is_no_use(text, uses):
    oracle = invented(text)
    assert [use.text.split()[0] for use in Games(compile_card(oracle), oracle, 0).wanted.values()] == uses


def test_a_trial_leaves_the_card_as_it_found_it():
    oracle = invented("Crabs get +9/+9.\nCrabs enter tapped.", "Enchantment")
    games = Games(compile_card(oracle), oracle, 0)
    nodes = [*next(iter(games.wanted.values())).path[0].walk()]
    games.play()
    assert [*nodes[0].walk()] == nodes
    assert [node for node in nodes if any(map(callable, vars(node).values()))] == []
