import gc
import time
from contextlib import suppress
from pathlib import Path

import pytest

from server.cards.decklists import check_deck
from server.cards.decklists.report import Unreadable
from server.cards.decklists.xml_decks import xml_cards
from server.cards.imported.store import HOW_TO_IMPORT

SHARED_DECKS = Path(__file__).parents[5] / "shared/data/decks"
needs_shared = pytest.mark.skipif(not SHARED_DECKS.is_dir(), reason="the sample decks in ../shared are absent")
OJER = "Ojer Pakpatiq, Deepest Epoch // Temple of Cyclical Time"


def read(text):
    report = check_deck(text, "freeform")
    return tuple({entry.name: entry.count for entry in part} for part in (report.main, report.sideboard))


def problems(text, format="freeform"):
    return [str(problem) for problem in check_deck(text, format).problems]


@pytest.mark.parametrize(
    "text",
    [
        *("4 Shock", "4x Shock", "4X SHOCK", "4 x shock", "x4 Shock", "Shock x4", "4\tShock", "4,Shock", "- 4 Shock"),
        *("4 Shock (M21) 159", "4 Shock (M21) 159 *F* #Burn", "4x Shock () 92 [Removal] ^Have,#000000^"),
        *("4 Shock [M21:159] [foil]", "4 [M21:159] Shock", "4 Shock|M21|2", "  4\u00a0Shock  ", "\ufeff4 Shock\r\n"),
        *("2 Shock\r2 Shock", "Shock\nShock\nShock\nShock", "4 Shock # cheap", "4 Shock // cheap"),
        *("// NAME: Burn\n4 Shock", "My deck\n4 Shock", "Staggershock\n\n4 Shock", "About\nName Fog\n\nDeck\n4 Shock"),
        *("Instants (4)\n4 Shock", "Removal:\n4 Shock", "4 Instants\n4 Shock\n4 cards", "-----\n4 Shock"),
        *("[metadata]\nName=Burn\n[Main]\n4 Shock", "Shock (M21) 4x", "4 INSTANTS and SORC.\n4 Shock"),
        *("4 Shock # side out against red", "4 Shock // 2 more maybe"),
    ],
)
def test_four_shocks_however_they_are_written(text):
    assert read(text) == ({"Shock": 4}, {})


@pytest.mark.parametrize(
    ("written", "name"),
    [
        *((each, "Fire // Ice") for each in ("Fire/Ice", "fire / ice", "Fire /// Ice", "Fire")),
        ("Ojutai’s Breath", "Ojutai's Breath"),
        ("Ojer Pakpatiq, Deepest Epoch", OJER),
        (f"{OJER} (LCI) 67", OJER),
    ],
)
def test_a_card_gets_its_full_english_name(written, name):
    assert read(f"1 {written}") == ({name: 1}, {})


@pytest.mark.parametrize(
    "tail",
    [
        *("Sideboard\n2 Fog", "SIDEBOARD:\n2 Fog", "// Sideboard\n2 Fog", "[Sideboard]\n2 Fog", "Sideboard (2)\n2 Fog"),
        *("SB: 2 Fog", "\n2 Fog", "2x Fog (M14) 171 [Sideboard]", "Companion\n1 Fog\nSideboard\n2 Fog"),
        *("2 Fog (SB)", "2 Fog [sb]", "2 Fog (M14) 171 *SB*", "2 Fog (side)", "2 Fog #!Sideboard #hate", "2 Fog // SB"),
        *("\n1 Fog\n\n1 Fog", "Sideboard\n1 Fog\n\nInstant\n1 Fog"),
    ],
)
def test_a_sideboard_however_it_is_marked(tail):
    assert read(f"60 Forest\n{tail}") == ({"Forest": 60}, {"Fog": 2})


@pytest.mark.parametrize(
    "text", ["46 Shock\n\n14 Mountain", "36 Shock\n\n25 Mountain", "50 Shock\n\nLands\n11 Mountain"]
)
def test_a_blank_line_between_groups_makes_no_sideboard(text):
    assert read(text)[1] == {}


def test_whatever_is_left_out_or_guessed_is_noted():
    report = check_deck("My deck\n60 Forest\n\n2 Fog\nMaybeboard\n1 Shock", "freeform")
    assert sorted(note.line for note in report.notes) == [1, 4, 6] and not report.problems


@pytest.mark.parametrize(
    ("text", "main", "sideboard", "noted"),
    [
        ("Shock (4)\nMountain (x20)", {"Shock": 4, "Mountain": 20}, {}, [1, 2]),
        ("Shock (4)\n20 Mountain", {"Shock": 4, "Mountain": 20}, {}, [1]),
        ("Fog (4)\n3 Shock\nShock\n20 Mountain", {"Shock": 4, "Mountain": 20}, {}, [1, 3]),
        ("Removal (4)\n4 Shock\nRamp (0)", {"Shock": 4}, {}, []),
        ("20 Mountain\nShok (4)", {"Mountain": 20}, {}, [2]),
        ("4 Instants\n4 Shock\n20 Lands\n24 cards", {"Shock": 4}, {}, [3]),
        ("20 Mountain (M21) 1\u20284 Shock (M21) 159\x0b2 Fog", {"Mountain": 20, "Shock": 4, "Fog": 2}, {}, []),
        ("About\nName Burn\nShok\nShock\nShock\n20 Mountain", {"Shock": 2, "Mountain": 20}, {}, [3]),
        ("4 Shock\nSideboard\n2 Fog\n// About\n1 Fog", {"Shock": 4}, {"Fog": 3}, []),
        ("Companion\n3 Fog\n\n4 Shock\nSideboard\n1 Fog", {"Shock": 4}, {"Fog": 3}, []),
        ("4 Shock\nMy sideboard:\n2 Fog", {"Shock": 4}, {"Fog": 2}, [2]),
        ("4 Shock\nSide Deck:\n2 Fog", {"Shock": 4}, {"Fog": 2}, []),
        ("4 Shock\nSidebaord:\n2 Fog", {"Shock": 4}, {"Fog": 2}, [2]),
        ("4 Shock\nSidebord (2)\n2 Fog", {"Shock": 4}, {"Fog": 2}, [2]),
        ("60 Forest\n\nBoard:\n2 Fog\nHate:\n1 Shock", {"Forest": 60}, {"Fog": 2, "Shock": 1}, [3]),
        ("60 Forest\n\n// vs aggro\n2 Fog", {"Forest": 60}, {"Fog": 2}, [3]),
        ("60 Forest\n\n// Instants\n2 Fog", {"Forest": 60, "Fog": 2}, {}, []),
        ("60 Forest\nTricks:\n20 Fog", {"Forest": 60, "Fog": 20}, {}, []),
        ("80 Forest\nBoard:\n2 Fog", {"Forest": 80}, {"Fog": 2}, [2]),
        ("40 Forest\nBurn:\n30 Shock\nTricks:\n2 Fog", {"Forest": 40, "Shock": 30, "Fog": 2}, {}, [None]),
        ("4 Shock\n\n57 Forest\n\n2 Fog", {"Shock": 4, "Forest": 57, "Fog": 2}, {}, [None]),
        ("60 Forest\n15 Fog", {"Forest": 60, "Fog": 15}, {}, [None]),
        ("4 Shock\n\n56 Forest\n\n2 Fog\n\n1 Shock", {"Shock": 4, "Forest": 56}, {"Fog": 2, "Shock": 1}, [5]),
        ("Land\n9 Forest\n\nSideboard\n2 Fog\n\nSorcery\n4 Shock", {"Forest": 9, "Shock": 4}, {"Fog": 2}, [7]),
        ("9 Forest\nSideboard\nInstants\n2 Fog\nOther\n4 Shock", {"Forest": 9}, {"Fog": 2, "Shock": 4}, []),
        ("9 Forest\nFog\n4 Shock", {"Forest": 9, "Fog": 1, "Shock": 4}, {}, [2]),
        ("9 Forest\nShock [M11] 4\n2 Fog", {"Forest": 9, "Shock": 1, "Fog": 2}, {}, [2]),
        ("58 Forest\nTricks:\n2 Fog", {"Forest": 58, "Fog": 2}, {}, []),
        ("60 Forest\nTricks:\n2 Fog\nSideboard\n1 Shock", {"Forest": 60, "Fog": 2}, {"Shock": 1}, []),
        ("4 Shock\n2 Fog (Sideboard)", {"Shock": 4}, {"Fog": 2}, []),
        ("4 Shock # or else, 2 Fog", {"Shock": 4}, {}, []),
    ],
)
def test_no_card_is_lost_or_added_without_a_note(text, main, sideboard, noted):
    assert read(text) == (main, sideboard)
    assert [note.line for note in check_deck(text, "freeform").notes] == noted


@pytest.mark.parametrize("line", ["4 Shock | 4 Fog", "4 Shock // 4 Fog", "4 Shock (M21) 159, 4x Fog (M14) 171"])
def test_two_cards_on_one_line_are_a_problem(line):
    (only,) = problems(f"40 Mountain\n{line}")
    assert only.startswith("line 2: ") and line in only


def test_every_unknown_line_is_named_and_still_counted():
    text = "Stagershock\n36 Mountain\n3 Qwzx"
    assert problems(text) == [
        f'line 1: no supported card is named "Stagershock". Did you mean Staggershock? {HOW_TO_IMPORT}',
        f'line 3: no supported card is named "Qwzx". {HOW_TO_IMPORT}',
    ]
    assert read(text)[0] == {"Stagershock": 1, "Mountain": 36, "Qwzx": 3}


@pytest.mark.parametrize("count", ["0", "-1", "1001", "9" * 300])
def test_an_impossible_count_is_named(count):
    assert problems(f"40 Forest\n{count} Fog") == ["line 2: a card's count must be from 1 to 1000."]


def test_the_limits_of_the_formats():
    assert problems("40 Shock") == problems("56 Mountain\n4 Shock\nSB: 15 Forest", "constructed") == []
    assert "at least 40" in problems("39 Shock")[0]
    assert "at most 1000" in problems("1000 Shock\n1 Fog")[0]
    assert problems("55 Mountain\n4 Shock\nSB: 1 Shock\nSB: 15 Forest", "constructed") == [
        "line 3: there are 5 copies of Shock, and at most 4 are allowed.",
        "constructed needs at least 60 cards in the main deck, and this has 59.",
        "constructed allows at most 15 cards in the sideboard, and this has 16.",
    ]


@pytest.mark.parametrize(
    ("text", "format", "cause"),
    [
        ("<?xml version='1.0'?>\n<Deck>\n", "freeform", "XML"),
        ("1 Fog\n" * 3000, "freeform", "too long"),
        ("x" * 200_000, "freeform", "too long"),
        ("60 Forest", "cube", 'no format is named "cube"'),
    ],
    ids=["xml", "lines", "characters", "format"],
)
def test_what_cannot_be_read_gets_one_message(text, format, cause):
    (only,) = problems(text, format)
    assert cause in only


def test_a_translated_list_is_told_to_use_english():
    assert "in English" in problems("36 Gebirge\n4 Blitzschlag")[-1]


def test_a_list_of_nothing_but_headings_is_quick_to_read():
    started = time.process_time()
    assert problems(("Burn (999)\n" + "1 Fog\n" * 9) * 99 + "999 Lands\n" * 1000) == []
    assert time.process_time() - started < 2


def test_a_hostile_list_is_quick_to_refuse():
    text = "".join(f"1 Ojer Pakpatiq, Deepest Epoch Temple {number}\n" for number in range(1990))
    started = time.process_time()
    assert len(problems(text)) > 1990
    assert time.process_time() - started < 2


@needs_shared
def test_a_preconstructed_deck_is_playable_as_it_is():
    assert problems((SHARED_DECKS / "precon/enlightened-mastery.txt").read_text(encoding="utf-8"), "constructed") == []


@needs_shared
@pytest.mark.parametrize(
    ("file", "sizes"),
    [
        ("archidekt/arena_annotations.txt", [12, 1]),
        ("arena/arena_about_name.txt", [60, 15]),
        ("arena/arena_gyruda_companion.txt", [60, 15]),
        ("arena/xmage-testdeck.mtga", [11, 4]),
        ("cockatrice/gruul_aggro.cod", [60, 15]),
        ("mtgo/xmage-testdeck.dek", [5, 3]),
        ("forge/Cruel Plots.dck", [60, 0]),
        ("other/xmage-testdeck.dec", [60, 15]),
        ("text/gruul_aggro.txt", [60, 15]),
        ("text/uwr_flash.txt", [60, 15]),
        ("xmage/jeskai_control.dck", [60, 15]),
        ("xmage/xmage-testdeck.dck", [4, 4]),
    ],
)
def test_the_files_of_other_programs_are_counted_right(file, sizes):
    parts = read((SHARED_DECKS / "formats" / file).read_text(encoding="utf-8"))
    assert [sum(part.values()) for part in parts] == sizes


@pytest.mark.parametrize("line", ["4 Shock (M21) 159 4 Fog (M10) 96", "4 Shock (M21) 4x Fog", "4 Shock *F* 4 Fog"])
def test_a_second_card_is_not_lost_after_the_first_ones_printing(line):
    (only,) = problems(f"40 Forest\n{line}", "freeform")
    assert only.startswith("line 2: ")


@pytest.mark.parametrize("heading", ["[Avatar]", "[Planes]", "[Conspiracy]", "[Attractions]", "STICKERS:"])
def test_a_section_for_what_goes_in_no_deck_is_left_out_with_a_note(heading):
    report = check_deck(f"[Main]\n40 Forest|M10\n[Schemes]\n{heading}\n1 Qwzx\n[Sideboard]\n1 Fog", "freeform")
    assert not report.problems and [note.line for note in report.notes] == [5]
    assert [entry.name for entry in report.sideboard] == ["Fog"]


def test_an_unknown_line_in_brackets_is_quoted():
    assert '"[Qwzx]"' in problems("40 Forest\n[Qwzx]", "freeform")[0]


@pytest.mark.parametrize("text", ['<Deck><Cards Quantity="4" Name="Shock"/></Deck>', "<Deck><Cards"])
def test_reading_xml_leaves_no_garbage_to_collect(text):
    gc.collect()
    with suppress(Unreadable):
        xml_cards(text)
    assert gc.collect() == 0
