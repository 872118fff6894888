"""Events, actions, conditions and rules combine freely, also in ways that no printed card has."""

from itertools import product

import pytest

from server.cards.oracle import Unsupported
from server.scenarios import read_text, run
from tests.server.cards.oracle.inventing import compiled

EVENTS = [
    "you would draw a card",
    "an opponent would draw one or more cards",
    "a Crab you control would die",
    "a Crab would leave the battlefield",
    "a Crab would enter",
    "a Crab would deal damage to you",
    "damage would be dealt to a Crab",
    "you would gain life",
    "an opponent would lose life",
    "a player would mill one or more cards",
    "you would discard a card",
    "an opponent would search a library",
    "you would create one or more tokens",
    "you would lose the game",
    "an opponent would begin their turn",
    "you would begin your upkeep step",
]
ACTIONS = [
    "you gain 9 life",
    "scry 9",
    "create a 9/9 blue Crab creature token",
    "each opponent sacrifices a Crab",
    "tap each Crab, then mill nine cards",
]
RULES = [
    "players can't gain life",
    "your opponents can't cast creature spells",
    "you have no maximum hand size",
    "you may play an additional land on each of your turns",
    "prevent all combat damage that would be dealt to you",
    "each opponent can't draw more than one card each turn",
    "Crabs enter tapped",
    "Crabs entering don't cause abilities to trigger",
    "if you would draw a card, scry 9 instead",
]
CONDITIONS = ["As long as you control a Crab", "As long as ~ is untapped", "During your turn"]
THINGS = ["Crab you control", "opponent", "creature card in your graveyard", "card you've drawn this turn"]
REPEATED = ["you gain 9 life", "scry 9", "create a 9/9 blue Crab creature token", "draw a card and you lose 9 life"]


def refused(texts, type_line):
    def is_refused(text):
        try:
            return not compiled(text, type_line).printed.faces[0].text
        except Unsupported:
            return True

    return list(filter(is_refused, texts))


def test_any_action_can_replace_any_event():
    pairs = list(product(EVENTS, ACTIONS))
    assert refused([f"If {event}, {action} instead." for event, action in pairs], "Artifact") == []
    assert refused([f"If {event} this turn, instead {action}." for event, action in pairs], "Instant") == []


def test_any_rule_can_have_any_condition():
    assert refused([f"{condition}, {rule}." for condition, rule in product(CONDITIONS, RULES)], "Artifact") == []


def test_any_action_can_be_done_for_each_of_anything():
    assert refused([f"For each {thing}, {action}." for thing, action in product(THINGS, REPEATED)], "Sorcery") == []


@pytest.mark.parametrize(
    "text",
    [
        "If a card would be put into your graveyard from anywhere, you gain 9 life instead.",
        "If an opponent would gain life, you gain twice that many cards instead.",
        "If you would draw a card, prevent that damage.",
        "If you would gain life, skip that draw instead.",
        "If a Crab would deal damage to you, instead that source deals 9 damage to each opponent.",
    ],
)
def test_an_outcome_that_does_not_fit_its_event_is_refused(text):
    assert refused([text], "Artifact") == [text]


@pytest.mark.parametrize(
    ("event", "cause", "without"),
    [
        ("you would draw a card", "Draw a card.", "A: {hand: 0}"),
        ("you would gain life", "You gain 5 life.", "A: {life: 20}"),
        ("you would lose life", "You lose 5 life.", "A: {life: 20}"),
        ("a source would deal damage to you", "~ deals 5 damage to you.", "A: {life: 20}"),
        ("a Bear would die", "Destroy all Bears.", "B: {battlefield: [Grizzly Bears]}"),
        ("you would mill one or more cards", "Mill five cards.", "A: {library: 30}"),
        ("you would create one or more tokens", "Create a Food token.", "A: {battlefield: {Food: 0}}"),
        ("you would search your library", "Search your library for a card and exile it.", "A: {exile: []}"),
        ("you would lose the game", "You lose the game.", "over: false"),
    ],
)
@pytest.mark.parametrize("tapped", [False, True])
def test_the_action_happens_in_place_of_the_event_while_the_condition_holds(event, cause, without, tapped):
    text = f"As long as ~ is untapped, if {event}, create a 1/1 blue Crab creature token instead."
    (scenario,) = read_text(f"""
        title: Instead
        cards:
          - {{name: Shell, mana_cost: "{{0}}", type_line: Artifact, oracle_text: "{text}"}}
          - {{name: Cause, mana_cost: "{{0}}", type_line: Sorcery, oracle_text: "{cause}"}}
        players:
          A: {{battlefield: [{{card: Shell, tapped: {str(tapped).lower()}}}], hand: [Cause]}}
          B: {{battlefield: [Grizzly Bears]}}
        script:
          - {{by: A, cast: Cause}}
          - resolve: all
          - expect: {{{without}}}
          - expect: {{A: {{battlefield: {{Crab: 1}}}}}}
    """)
    assert (run(scenario).failure is None) is not tapped
