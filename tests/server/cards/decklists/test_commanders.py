import gzip
import json

import pytest
from msgspec.structs import replace

from events.values import DeckEntry, OracleCard, OracleFace
from server.cards.decklists import DeckRules, check_deck
from server.cards.decklists.commander_rules import cannot_lead, outside_identity
from server.cards.decklists.registered import registered_faults
from server.cards.imported.card_finder import Known
from server.cards.pool import POOL
from server.rules.variants.color_identity import as_oracle, color_identity, joined, land_colors
from tests.shared_cards import ORACLE_FILE, needs_shared_data, oracle_cards

LEADER = "Taigam, Ojutai Master"
REST = "1 Ephemerate\n49 Plains\n49 Island"
CLEAN = f"Commander\n1 {LEADER}\n\nDeck\n{REST}"


def messages(text, format="commander"):
    return [each.message for each in check_deck(text, format).problems]


@pytest.mark.parametrize(
    "text",
    [
        f"COMMANDER:\r\n1 {LEADER.upper()}\r\n\r\n" + REST.replace("\n", "\r\n"),
        f"My deck\n\n// Commander\n1 {LEADER}\n// Spells\n{REST}",
        f"Commander: {LEADER}\n{REST}",
        f"Commander (1)\n1x {LEADER}\nInstant (1)\n1x Ephemerate\nLand (98)\n49x Plains\n49x Island",
        f"1x Ephemerate (mh1) [Blink]\n1x {LEADER} (c17) 46 [Commander{{top}}]\n49x Plains [Land]\n49x Island",
        f"1 {LEADER} *CMDR*\n{REST}",
        f"{REST}\n\n1 {LEADER}",
        f"{REST}\n\nSIDEBOARD:\n1 Shock\n1 Fog\n1 Cancel\n\n1 {LEADER}",
        f"1 Ephemerate\n49 Plains\n10 Island\n\n39 Island\nSideboard\n1 {LEADER}",
        f"{REST}\nSB: 1 [C17:46] {LEADER}",
        f"[metadata]\nName=Monks\n[Commander]\n1 {LEADER}|C17\n[Main]\n{REST}",
        f"Commander\n1 {LEADER}\nDeck\n1 {LEADER}\n{REST}",
        f'Count,Name,Commander\n1,"{LEADER}",True\n1,Ephemerate,\n49,Plains,\n49,Island,',
        f'<Deck><Cards Quantity="1" Sideboard="true" Name="{LEADER}"/><Cards Quantity="1" Name="Ephemerate"/>'
        '<Cards Quantity="49" Name="Plains"/><Cards Quantity="49" Name="Island"/></Deck>',
    ],
)
def test_the_commander_is_found_however_it_is_marked(text):
    report = check_deck(text, "commander")
    assert (report.problems, report.commanders) == ((), (DeckEntry(LEADER, 1, role="commander"),))
    assert report.hash == check_deck(CLEAN, "commander").hash == check_deck(report.text, "commander").hash


@pytest.mark.parametrize("title", ["", "Commander\n"])
def test_a_list_that_does_not_say_is_told_which_cards_it_could_be(title):
    report = check_deck(f"{title}1 {LEADER}\n{REST}", "commander")
    assert report.candidates == (LEADER,)
    assert [LEADER in each.message and "does not say" in each.message for each in report.problems] == [True]


@pytest.mark.parametrize("text", [CLEAN, f"{REST}\n\n1 {LEADER}"])
def test_another_format_says_that_it_has_no_commanders(text):
    report = check_deck(text, "freeform")
    assert (report.problems, report.commanders) == ((), ())
    assert any("freeform has no commanders" in note.message for note in report.notes)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("49 Island", "50 Island", "exactly 100 cards"),
        ("49 Island", "48 Island", "exactly 100 cards"),
        ("49 Island", "48 Island\n1 Ephemerate", "at most 1 is allowed"),
        ("Ephemerate", "Shock", "Shock has red in its color identity"),
        ("49 Island", "49 Swamp", "Swamp has black in its color identity"),
        (LEADER, "Soul Warden", "no legendary creature"),
    ],
)
def test_a_deck_that_breaks_a_rule_is_refused_and_would_not_verify(old, new, cause):
    report = check_deck(CLEAN.replace(old, new), "commander")
    assert [cause in each.message for each in report.problems] == [True]
    assert any(cause in each for each in registered_faults(report.main, (), DeckRules("commander")))


def test_a_record_cannot_give_a_card_a_role_that_its_format_lacks():
    main = check_deck(CLEAN, "commander").main
    assert list(registered_faults(main, (), DeckRules("commander"))) == []
    assert list(registered_faults(main, (), DeckRules("freeform")))
    assert list(registered_faults([replace(each, role="") for each in main], (), DeckRules("commander")))


def legend(name, text, type_line="Legendary Creature — Ox"):
    return Known(name, OracleCard(name, (OracleFace(name, type_line, "{W}", text),)))


BACKGROUND = legend("Farm", "", "Legendary Enchantment — Background")


@pytest.mark.parametrize(
    ("texts", "others", "legal"),
    [
        (["Partner (A reminder.)", "Flying, partner"], [], True),
        (["Partner", ""], [], False),
        (["Partner", "Partner", "Partner"], [], False),
        (["Partner with Ox 1", "Partner with Ox 0"], [], True),
        (["Partner with Ox 1", "Partner"], [], False),
        (["Partner—Survivors", "Partner—Survivors"], [], True),
        (["Partner—Survivors", "Partner—Friends forever"], [], False),
        (["Partner—Survivors", "Partner"], [], False),
        (["Choose a Background"], [BACKGROUND], True),
        (["Choose a Background", "Choose a Background"], [], False),
        (["Partner"], [BACKGROUND], False),
        ([], [BACKGROUND], False),
        (["Doctor's companion"], [legend("Doc", "", "Legendary Creature — Time Lord Doctor")], True),
        (["Doctor's companion"], [legend("Doc", "", "Legendary Creature — Time Lord Doctor Rogue")], False),
        ([], [legend("Cart", "", "Legendary Artifact — Vehicle")], True),
        ([], [legend("Oxa", "Oxa can be your commander.", "Legendary Planeswalker — Oxa")], True),
        ([], [legend("Oxa", "", "Legendary Planeswalker — Oxa")], False),
    ],
)
def test_who_can_lead(texts, others, legal):
    commanders = [*(legend(f"Ox {number}", text) for number, text in enumerate(texts)), *others]
    assert (cannot_lead(commanders) is None) is legal
    assert (cannot_lead(commanders[::-1]) is None) is legal


def test_reminder_text_has_no_identity_but_rules_text_has():
    cards = [legend("Taxman", "Extort (You may pay {W/B}.)"), legend("Smith", "{B/P}: Smith gains flying.")]
    assert [card.name for card, _ in outside_identity(cards, [legend("Ox", "")])] == ["Smith"]


@needs_shared_data
def test_built_in_cards_have_the_identity_of_their_real_text_and_none_is_banned():
    def colors(card):
        return joined([color_identity(card), land_colors(card)])

    real = oracle_cards()
    assert [name for name, card in POOL.items() if colors(as_oracle(card)) != colors(real[name])] == []
    records = map(json.loads, gzip.decompress(ORACLE_FILE.read_bytes()).splitlines())
    legalities = {each["name"]: each.get("legalities") for each in records if each["name"] in POOL}
    assert [name for name, each in legalities.items() if each and each.get("commander") != "legal"] == []
