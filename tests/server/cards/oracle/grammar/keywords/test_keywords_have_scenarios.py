"""A keyword's description is only its name, so nothing but a scenario shows that it is carried out rightly."""

from pathlib import Path

from server.cards.names import NO_CARDS
from server.cards.oracle import compile_card
from server.cards.oracle.parser.patterns import SYMBOLS
from server.cards.oracle.parser.tokens import split
from server.rules.core.model.abilities import Keyword
from server.scenarios import read_file

COMPILED = Path(__file__).parents[5] / "scenarios" / "compiled"


def openings(branch, words=()):
    """The words with which each pattern begins, up to its cost, number or quality."""
    if branch.rules or branch.symbols:
        yield words
    for word, rest in branch.words.items():
        yield from [words] if words and word.startswith("#") else openings(rest, (*words, word))


def labels_in_scenarios():
    scenarios = (each for path in COMPILED.rglob("*.yaml") for each in read_file(path, NO_CARDS))
    labels = set()
    for card in {card for scenario in scenarios for card in scenario.cards}:
        if keywords := {node.label for node in compile_card(card).walk() if isinstance(node, Keyword)}:
            # A few are labelled in other words than their line has, as commander ninjutsu is.
            labels |= keywords | {line for face in card.faces for line in face.text.splitlines()}
    return {tuple(split(label.lower())) for label in labels}


def test_every_keyword_of_the_grammar_is_on_a_card_that_a_scenario_invents():
    used = {label[:length] for label in labels_in_scenarios() for length in range(1, len(label) + 1)}
    used |= {("#subtype", *label[1:]) for label in used if len(label) > 1}  # As in "Rat offering".
    known = set(openings(SYMBOLS["keyword"]))
    assert {("flying",), ("suspend",), ("snow", "swampwalk"), ("gift", "a", "food")} <= known
    assert sorted(" ".join(each) for each in known if tuple(map(str.lower, each)) not in used) == []
