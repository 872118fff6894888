"""Decklists that name imported cards, in any spelling, language and kind of file."""

from hashlib import sha256

import pytest

from server.cards.decklists import check_deck, deck_rules
from tests.invented_cards import JUGGLER, OX, add, card, translation, two_faced

DEK = """<?xml version="1.0" encoding="utf-8"?>
<Deck xmlns:xsd="http://www.w3.org/2001/XMLSchema">
  <NetDeckID>0</NetDeckID>
  <Cards CatID="1" Quantity="30" Sideboard="false" Name="Pebble Ox" />
  <Cards CatID="2" Quantity="10" Sideboard="false" Name="Pebble Ox" />
  <Cards CatID="3" Quantity="2" Sideboard="true" Name="Fire/Ice" />
</Deck>"""
COD = """
<cockatrice_deck version="1"><deckname>Oxen</deckname>
<zone name="main"><card number="40" name="Pebble Ox"/></zone>
<zone name="side"><card number="2" name="Fire // Ice"/></zone>
<zone name="tokens"><card number="1" name="Ox"/></zone></cockatrice_deck>"""


def problems(text):
    return [str(problem) for problem in check_deck(text, "freeform").problems]


def names(text):
    return [entry.name for entry in check_deck(text, "freeform").main]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Æther Ox", "1 AEther ox"),
        ("Aether Ox", "1 Æther Ox"),
        ("Jötun's Óx", "1 JOTUN’S OX"),
        ('Ox, "the Sleeper"', "1 Ox, “the Sleeper” (ABC) 1"),
        ('"Lucky" Ox', '1 "Lucky" Ox'),
        ("Shock (Not That One)", "1 Shock (Not That One) (ABC) 1"),
        ("1999 World Ox", "1999 World Ox"),
        ("X-9, Spare Ox", "X-9, Spare Ox"),
        ("Foil Ox", "1 Foil Ox+|ABC|1"),
        ("Reserve", "4 Reserve"),
    ],
)
def test_an_awkward_name_is_found(name, written):
    add(card(name))
    assert names(written) == [name]


@pytest.mark.parametrize(
    "text",
    [
        "Sideboard\n2 Ice\nDeck\n39 pebble ox\n1 Pebble Ox",
        "Deck\n40 Bœuf de galets (ABC) 1\n\nRéserve\n2 Chaud // Froid",
        "40 boeuf de galets\nSB: 2 Chaud",
        "デッキ\n４０　小石の雄牛\nサイドボード\n2《Fire // Ice》",  # noqa: RUF001
        "40《小石の雄牛/Pebble Ox》\n\n2 Fire///Ice",
        "Колода\n40 ТЯЖЕЛЫЙ БЫК\nСайдборд\n2 Fire",  # noqa: RUF001
        DEK,
        "\ufeff" + DEK.replace("\n", "\r\n"),
        COD,
    ],
)
def test_every_spelling_of_a_deck_has_one_hash(text):
    halves = [{"name": "Fire", "printed_name": "Chaud"}, {"name": "Ice", "printed_name": "Froid"}]
    spellings = {"fr": "Bœuf de galets", "ja": "小(こ)石(いし)の雄牛", "ru": "Тяжёлый бык"}
    add(OX, {"name": "Fire // Ice", "lang": "fr", "card_faces": halves})
    add(*(translation("Pebble Ox", *each) for each in spellings.items()))
    report = check_deck(text, "freeform")
    assert not report.problems
    assert report.hash == sha256(b"40 Pebble Ox\nSideboard\n2 Fire // Ice\n").hexdigest()


def test_a_mark_that_makes_another_letter_is_kept():
    add(translation("Shock", "ja", "カラス"), translation("Fog", "ja", "ガラス"))
    assert names("1 カラス\n1 ｶﾞﾗｽ") == ["Shock", "Fog"]


def test_the_rest_of_the_list_decides_which_language_a_name_is_in():
    add(OX, card("Torrent"), translation("Pebble Ox", "fr", "Bœuf"), translation("Pebble Ox", "es", "Buey"))
    add(translation("Shock", "fr", "Torrent"), translation("Fog", "es", "Bruma"), translation("Shock", "pt", "Bruma"))
    assert names("1 Torrent\n1 Pebble Ox") == ["Torrent", "Pebble Ox"]
    assert names("1 Bruma\n1 Buey") == ["Fog", "Pebble Ox"]
    french = check_deck("1 Torrent\n1 Bœuf", "freeform")
    assert str(french.notes[0]) == 'line 1: "Torrent" is taken as Shock, though it also names Torrent.'
    assert problems("39 Forest\n1 Bruma") == ['line 2: "Bruma" can be Fog or Shock. Write its English name.']


def test_a_near_miss_gets_a_suggestion_wherever_the_slip_is():
    crowd = [card(f"{start} {number:03}{end}") for number in range(60) for start, end in (("Pe", "a"), ("Z", " Ox"))]
    add(OX, *crowd, translation("Shock", "de", "Probeschlag"))
    slips = {"Bebble Ox": "Pebble Ox", "Pebble Oz": "Pebble Ox", "Probeshlag": "Shock"}
    for slip, name in slips.items():
        assert problems(f"39 Forest\n1 {slip}") == [f'line 2: no card is named "{slip}". Did you mean {name}?']


def test_only_a_card_that_is_not_built_in_carries_its_text():
    add(OX, card("Shock", "Juggle."))
    report = check_deck("20 Shock\n20 Pebble Ox", "freeform")
    assert not report.problems and [entry.oracle and entry.oracle.name for entry in report.main] == [None, "Pebble Ox"]


def test_an_unsupported_card_is_listed_by_its_english_name_and_its_clause_is_given():
    add(two_faced("Calf", "Bull"), JUGGLER)
    report = check_deck("38 Forest\n1 calf\n1 kettle juggler", "freeform")
    assert [entry.name for entry in report.main[1:]] == ["Calf // Bull", "Kettle Juggler"] and not report.understood
    assert report.problems[1].line == 3 and "kettles" in report.problems[1].message


def test_an_unsupported_sideboard_card_stops_a_match_but_not_a_single_game():
    add(JUGGLER)
    text = "40 Forest\nSideboard\n2 Kettle Juggler\n1 Fog"
    single, match = check_deck(text, "freeform"), check_deck(text, deck_rules("freeform", best_of=3))
    assert (single.problems, [note.line for note in single.notes], single.benched) == ((), [3], {"Kettle Juggler"})
    assert [problem.line for problem in match.problems] == [3] and single.hash == match.hash
    assert "Did you mean" in problems("40 Forest\nSideboard\n2 Ketle Juggler")[0]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (DEK.replace('"10"', '"ten"'), "line 5: a card needs a name and a whole number of copies."),
        (DEK.replace('"true"', '"yes"'), 'line 6: the Sideboard of a card is "true" or "false".'),
        (f"<Deck>{'<a/>' * 51}</Deck>", "line 1: too much of this XML is not understood. Export the deck again."),
        (COD.replace("Fire // Ice", "Qwzx"), 'line 4: no card is named "Qwzx".'),
        (DEK.removesuffix("</Deck>"), "line 7: the XML is malformed: no element found."),
        ("<html><p>4 Shock</p></html>", "line 1: this XML is neither MTGO's .dek nor Cockatrice's .cod."),
        ('<!DOCTYPE Deck [<!ENTITY a "aaaa">]><Deck>&a;</Deck>', "line 1: a deck has no DOCTYPE. Remove it."),
    ],
)
def test_a_fault_in_an_xml_deck_is_given_with_its_line(text, problem):
    add(OX)
    assert problems(text) == [problem]


@pytest.mark.parametrize(
    ("extra", "notes"),
    [
        ('<Crad Quantity="4" Name="Fog"/>', ["the element <Crad> is not understood, and is left out."]),
        ("4 Ojutai&apos;s Breath", ['the text "4 Ojutai" is not a card element, and is left out.']),
        (
            '<Extra><Cards Quantity="4" Name="Fog"/></Extra>',
            [
                "the element <Extra> is not understood, and is left out.",
                '"Fog" is marked as not in the deck, and is left out.',
            ],
        ),
        ("<comments>Smash</comments><tags><tag>Aggro</tag></tags><bannerCard>Fog</bannerCard>", []),
        ('<zone name="side"/>', []),
    ],
)
@pytest.mark.parametrize("root", ["Deck", "cockatrice_deck"])
def test_nothing_in_an_xml_deck_is_left_out_silently(root, extra, notes):
    report = check_deck(f'<{root}>\n{extra}\n<card number="40" name="Forest"/></{root}>', "freeform")
    assert list(report.notes) == [(2, note) for note in notes]
    assert [(entry.name, entry.count) for entry in report.main] == [("Forest", 40)] and not report.problems
