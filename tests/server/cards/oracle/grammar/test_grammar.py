"""How the grammar joins words up, and what it refuses."""

import pytest
from msgspec.structs import replace

from events.values import OracleCard, OracleFace
from server.cards.oracle import Unsupported, compile_card, compile_carried
from server.cards.oracle.grammar import load_grammar
from server.cards.oracle.parser.patterns import SYMBOLS
from server.cards.oracle.parser.rewriting import shape
from tests.server.cards.oracle.inventing import compiled, invented, told

BEAST = "Creature — Beast"


@pytest.mark.parametrize(
    ("text", "type_line", "expected"),
    [
        (
            "Target opponent draws seven cards and loses 9 life.",
            "Sorcery",
            "Target opponent draws seven cards. That player loses 9 life.",
        ),
        ("You may draw six cards, then discard a card.", "Sorcery", "You may draw six cards, then discard a card."),
        (
            "If you control a Crab, tap target land. Put two oil counters on it.",
            "Sorcery",
            "If you control a Crab, tap target land, then put two oil counters on it.",
        ),
        (
            "Tap target Crab if it's red. You gain 9 life.",
            "Sorcery",
            "Tap target Crab if it is red. You gain 9 life.",
        ),
        (
            "~ deals 1 damage to target Crab. If you control a Gate, it deals 9 damage instead.",
            "Instant",
            "If you control a Gate, ~ deals 9 damage to target Crab. Otherwise, ~ deals 1 damage to it.",
        ),
        (
            "Exile target Crab. Tap another target Crab.",
            "Sorcery",
            "Exile target Crab. Tap another target Crab.",
        ),
        (
            "Tap target Crab if you control an Elk. Put an oil counter on it.",
            "Sorcery",
            "Tap target Crab if you control an Elk. Put an oil counter on it.",
        ),
        (
            "Each opponent loses life equal to the number of Crabs they control.",
            "Sorcery",
            "Each opponent loses 1 life for each Crab that player controls.",
        ),
        (
            "Tap all untapped Crabs. Put an oil counter on each of those creatures.",
            "Sorcery",
            "Tap all untapped Crabs. Put an oil counter on each of those Crabs.",
        ),
    ],
)
def test_a_sentence_is_read_whole(text, type_line, expected):
    assert told(text, type_line) == expected


@pytest.mark.parametrize(
    ("text", "type_line", "reason"),
    [
        ("Tap it.", "Sorcery", "a pronoun stands for nothing"),
        ("That player draws a card.", "Sorcery", '"that player" stands for nothing'),
        ("Draw X cards.", "Sorcery", "X is not defined"),
        ("You gain that much life.", "Sorcery", '"that much" stands for nothing'),
        ("Draws a card.", "Sorcery", "a verb has no subject"),
        ("Target player taps target land.", "Sorcery", "only you can do that"),
        ("Target Crab gets +1/+1 and target Elk gets +2/+2 until end of turn.", "Instant", "what a duration belongs"),
        ("Draw a card and you gain 9 life if you control a Crab.", "Sorcery", "what a condition or a time belongs"),
        ("You draw a card and lose 1 life for each Crab you control.", "Sorcery", 'what "for each" belongs'),
        ("Draw a card and scry 9. If you control a Crab, scry 8 instead.", "Sorcery", 'what "instead" replaces'),
        ("Tap target Crab. If you control an Elk, tap target land instead.", "Sorcery", "the targets would depend"),
        ("You may tap target Crab. Put an oil counter on it.", "Sorcery", 'whether "may" covers'),
        ("If you control a Crab, scry 9. Draw a card.", "Sorcery", "whether a condition covers"),
        (
            "Tap target Crab. If it's red, create a 9/9 red Elk creature token. If it's blue, untap it.",
            "Sorcery",
            "what a second condition is about",
        ),
        ("You may pay {9}.", "Sorcery", "a payment buys nothing"),
        ("Destroy target Crab. Tap it.", "Sorcery", "needs something in the battlefield"),
        ("Destroy target legendary creature or Gate.", "Sorcery", "which adjectives are shared"),
        ("Whenever another Crab enters, other Crabs get +1/+1 until end of turn.", BEAST, 'what "other" leaves out'),
        ('Crabs you control have "{T}: Untap ~."', BEAST, "names the card that grants it"),
    ],
)
def test_words_that_might_mean_something_else_are_refused(text, type_line, reason):
    with pytest.raises(Unsupported) as refusal:
        compiled(text, type_line)
    assert reason in f"{refusal.value.reason} {refusal.value.clauses}"


def test_a_refusal_names_each_sentence_that_the_grammar_lacks():
    with pytest.raises(Unsupported) as refusal:
        compiled("Flying\nWhen ~ enters, draw a card. Whistle a tune. Scry 9.\nJuggling 3", BEAST)
    assert refusal.value.clauses == ("Whistle a tune.", "Juggling 3")


def test_reminder_text_line_ends_and_curly_marks_change_nothing():
    plain = compiled("Flying\nWhen ~ enters, target Crab can't block this turn.", BEAST)
    fancy = compiled("Flying (It soars.)\r\n\r\nWhen ~ enters, target Crab can’t block this turn.", BEAST)
    assert shape(plain) == shape(fancy)


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card. " * 5000,
        "Tap target " + "red or blue " * 80 + "creature.",
        "Draw a card" + " and draw a card" * 55 + ".",
        "If you control a Crab, " * 40 + "draw a card.",
        'Crabs have "' * 60,
        "You gain " + "9" * 5000 + " life.",
        "You gain ٣ life.",
        "{" * 200,
        "Add {99999999999}.",
    ],
    ids=range(9),
)
def test_absurd_text_is_compiled_or_refused(text):
    oracle = invented(text)
    assert compile_carried(oracle).printed.name == oracle.name


@pytest.mark.parametrize(
    "face",
    [
        OracleFace("Tin Omen", ""),
        OracleFace("Tin Omen", "Creature — Crab"),
        OracleFace("Tin Omen", "Creature — Crab", power="*", toughness="1"),
        OracleFace("Tin Omen", "Creature — Crab", power="½", toughness="1"),
        OracleFace("Tin Omen", "Sorcery", "{Z}"),
        OracleFace("Tin Omen", "Enchantment — Aura", "{1}"),
        OracleFace("Tin Omen", "Scheme"),
    ],
)
def test_a_face_that_the_rules_cannot_hold_is_refused(face):
    with pytest.raises(Unsupported):
        compile_card(OracleCard(face.name, (face,)))


def test_a_carried_card_that_no_longer_compiles_keeps_its_body():
    oracle = invented("Juggling 3", BEAST)
    blank = replace(oracle, faces=(replace(oracle.faces[0], text=""),))
    (face,) = compile_carried(oracle).printed.faces
    assert face.traits == replace(compile_card(blank).printed.faces[0].traits, restrictions=("played by hand",))
    assert face.text == "Juggling 3"


def test_every_symbol_is_defined_and_can_be_reached():
    load_grammar()

    def used(branch):
        return set(branch.symbols).union(*map(used, (*branch.words.values(), *branch.symbols.values())))

    reached, waiting = set(), {"line", "spell_line"}
    while waiting:
        reached.add(symbol := waiting.pop())
        waiting |= used(SYMBOLS[symbol]) - reached
    assert reached == set(SYMBOLS)
