import pytest

from events.values import DeckEntry
from server.cards.decklists import BadRules, DeckRules, check_deck, deck_rules
from server.cards.decklists.registered import registered_faults
from tests.invented_cards import EVERYWHERE, JUGGLER, MOUNTAIN, OX, add, card


@pytest.fixture(autouse=True)
def cards(data_folder):
    add(
        OX,
        JUGGLER,
        MOUNTAIN,
        MOUNTAIN | {"name": "Frosty Peak", "type_line": "Basic Snow Land — Mountain"},
        card("Rare Ox", legalities=EVERYWHERE | {"pauper": "not_legal"}),
        card("Golden Ox", legalities={"modern": "banned", "vintage": "restricted"}),
        card("New Ox", legalities=None),
        card("Shock", legalities={"modern": "legal"}),
        card("Herd Ox", "A deck can have any number of cards named Herd Ox."),
        card("Team Ox", "A deck can have up to seven cards named Team Ox."),
    )


def faults(lines, format, **lists):
    """Those that the format finds, whether or not the cards are supported."""
    problems = check_deck(f"60 Mountain\n{lines}", deck_rules(format, **lists)).problems
    return [str(each) for each in problems if "not supported" not in each.message]


@pytest.mark.parametrize(
    ("lines", "format", "fault"),
    [
        ("4 Pebble Ox\n20 Frosty Peak\n30 Herd Ox\n7 Team Ox", "pauper", None),
        ("4 Rare Ox\n4 Shock", "modern", None),
        ("1 Golden Ox", "vintage", None),
        ("4 Golden Ox\n4 New Ox\n30 Herd Ox", "constructed", None),
        ("1 Rare Ox", "pauper", "line 2: Rare Ox is not legal in pauper. A table can allow it."),
        ("SB: 1 Shock", "pauper", "line 2: Shock is not legal in pauper. A table can allow it."),
        ("1 Golden Ox", "modern", "line 2: Golden Ox is banned in modern."),
        ("1 Golden Ox\nSB: 1 Golden Ox", "vintage", "line 3: there are 2 copies of Golden Ox, which is restricted"),
        ("8 Team Ox", "modern", "line 2: there are 8 copies of Team Ox, and at most 7 are allowed."),
        ("SB: 5 Kettle Juggler", "modern", "line 2: there are 5 copies of Kettle Juggler"),
        ("1 New Ox", "modern", "line 2: the imported cards do not say whether New Ox is legal in modern."),
        ("SB: 16 Mountain", "pauper", "pauper allows at most 15 cards in the sideboard"),
    ],
)
def test_a_format_holds_a_deck_to_its_cards_and_limits(lines, format, fault):
    assert [each[: len(fault or each)] for each in faults(lines, format)] == ([fault] if fault else [])


def test_a_tables_lists_overrule_the_data():
    assert faults("4 Rare Ox\n4 New Ox\n4 Golden Ox", "pauper", allow=["rare ox", "NEW OX", "Golden Ox"]) == []
    assert "at most 4" in faults("5 Rare Ox", "pauper", allow=["Rare Ox"])[0]
    assert faults("1 Ice", "freeform", ban=["fire"]) == ["line 2: Fire // Ice is banned at this table."]
    assert deck_rules("modern", ban=["shock", "Pebble Ox", "Shock"]).ban == ("Pebble Ox", "Shock")


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"format": "brawl"}, "no format is named"),
        ({"ban": ["Peble Ox"]}, "Did you mean Pebble Ox"),
        ({"ban": ["Shock"], "allow": ["shock"]}, "Shock is both allowed and banned"),
        ({"allow": ["Shock"] * 31}, "at most 30"),
    ],
)
def test_terms_that_make_no_sense_are_refused(terms, cause):
    with pytest.raises(BadRules, match=cause):
        deck_rules(**{"format": "modern"} | terms)


def test_a_registered_deck_is_judged_by_what_it_carries():
    lands, golden, juggler = check_deck("56 Mountain\n4 Golden Ox\n4 Kettle Juggler", "freeform").main

    def first_fault(entry, format="modern", **lists):
        return next(registered_faults((lands, entry), (), DeckRules(format, **lists)), None)

    assert first_fault(golden) is None
    assert "banned at this table" in first_fault(golden, ban=("Golden Ox",))
    assert "not supported" in first_fault(juggler)
    assert "no supported card" in first_fault(DeckEntry("Golden Ox", 4))
    assert "no supported card" in first_fault(DeckEntry("Shock", 4, golden.oracle))
    assert "at most 4" in first_fault(DeckEntry("Golden Ox", 5, golden.oracle))
    assert "at least 60" in first_fault(DeckEntry("Shock", 3))
    assert "has 0 of" in first_fault(DeckEntry("Shock", 0))
    assert "no format" in first_fault(golden, "cube")
