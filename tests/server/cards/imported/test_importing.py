import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from events.values import OracleCard, OracleFace
from server.cards.decklists import check_deck
from server.cards.imported import json_stream
from server.cards.imported.errors import CardDataError
from server.cards.imported.importing import _alone
from server.cards.imported.records import Translation
from server.cards.imported.store import imported_cards
from server.settings import cards_path
from tests.invented_cards import EVERYWHERE, JUGGLER, OX, add, card, import_bytes, lines, translation, two_faced
from tests.shared_cards import DATA, ORACLE_FILE, SUPPLEMENT_FILE, needs_shared_data, oracle_cards

OX_TEXT = OracleCard("Pebble Ox", (OracleFace("Pebble Ox", "Creature — Ox", "{R}", power="2", toughness="3"),))


def held():
    with imported_cards() as imported:
        return {each.name: imported.card(each.name) for each in imported.all()}


def translated(language, *names):
    with imported_cards() as imported:
        return imported.translations(language, names)


def meant(name):
    return check_deck(f"1 {name}", "freeform").main[0].name


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    "data",
    [
        lines(OX, JUGGLER),
        b"\xef\xbb\xbf\r\n" + lines(OX, JUGGLER).replace(b"\n", b"\r\n\r\n"),
        json.dumps([OX, JUGGLER]).encode(),
        b"\xef\xbb\xbf" + json.dumps([OX, JUGGLER], indent=2).encode(),
        (json.dumps(OX, indent=2) + json.dumps(JUGGLER, indent=2)).encode(),
        json.dumps({"object": "list", "data": [OX, JUGGLER]}).encode(),
        lines(OX | {"loyalty": None, "color_indicator": None, "prices": {"usd": 0.5}}, JUGGLER),
    ],
    ids=["lines", "windows", "array", "indented", "objects", "list", "nulls"],
)
def test_every_shape_of_scryfall_file_gives_the_same_cards(data, pack):
    assert import_bytes(pack(data)).cards == 2
    assert held()["Pebble Ox"] == (OX_TEXT, EVERYWHERE)


def test_mtgjson_gives_the_cards_that_scryfall_does(data_folder):
    walker = {"name": "Vex", "layout": "normal", "loyalty": "3"}
    halves = [{"name": name, "mana_cost": "{R}", "type_line": "Sorcery"} for name in ("Up", "Away")]
    legal = {"legalities": {"modern": "legal", "vintage": "restricted", "pauper": "not_legal"}}
    add(
        walker | legal | {"type_line": "Planeswalker — Vex", "oracle_text": "+1: Hum.\n−X: Sing."},
        {"name": "Up // Away", "layout": "split", "card_faces": halves} | legal,
        {"name": "Left", "layout": "meld", "type_line": "Artifact", "color_indicator": ["R", "U"]} | legal,
    )
    from_scryfall = held()
    cards_path().unlink()
    legal = {"legalities": {"modern": "Legal", "vintage": "Restricted"}}
    half = {"name": "Up // Away", "layout": "aftermath", "manaCost": "{R}", "type": "Sorcery"} | legal
    german = {"language": "German", "name": "Auf // Davon"}
    meld = {"name": "Left // Whole", "faceName": "Left", "side": "a", "layout": "meld", "type": "Artifact"}
    data = {
        "Vex": [walker | legal | {"type": "Planeswalker — Vex", "text": "[+1]: Hum.\n[−X]: Sing."}],
        "Up // Away": [
            half | {"faceName": "Away", "side": "b", "foreignData": [german | {"text": "Fort."}]},
            half | {"faceName": "Up", "side": "a", "foreignData": [german, {"language": "Korean", "name": "위"}]},
        ],
        "Left // Whole": [meld | legal | {"colorIndicator": ["U", "R"]}],
        "Far Shore": [{"name": "Far Shore", "layout": "planar", "type": "Plane — Sea"}],
    }
    import_bytes(json.dumps({"meta": {"version": "5"}, "data": data}).encode())
    assert held() == from_scryfall and len(from_scryfall) == 3
    assert translated("de", "Away") == [Translation("de", "Away", "Davon", "", "Fort.")]
    assert meant("auf/davon") == "Up // Away"


def test_printings_are_one_card_and_nothing_else_shadows_it():
    impostors = [
        card("Pebble Ox", layout="token"),
        card("Pebble Ox", type_line="Token Creature — Ox"),
        card("Pebble Ox", "A playtest card.", legalities={"modern": "not_legal"}),
        two_faced("Pebble Ox", "Pebble Ox", layout="art_series"),
        card("Ferris Wheel", type_line="Artifact — Attraction"),
    ]
    reversible = {"name": "Pebble Ox // Pebble Ox", "layout": "reversible_card", "card_faces": [OX, OX]}
    printings = [OX | {"lang": "de", "printed_name": "Kieselochse"}, OX, OX | {"printed_name": "Gravel Steer"}]
    imported = add(*impostors, reversible, *printings, *impostors, card("Heroic Ox", type_line="Creature — Ox Hero"))
    assert (imported.cards, imported.translations, imported.skipped) == (2, 1, 8)
    assert held()["Pebble Ox"] == (OX_TEXT, EVERYWHERE)
    assert meant("Gravel Steer") == meant("Kieselochse") == meant("Pebble Ox // Pebble Ox") == "Pebble Ox"


def test_a_whole_name_goes_before_a_front_face_and_that_before_a_back():
    add(OX, two_faced("Calf", "Pebble Ox"), two_faced("Acorn", "Calf"))
    assert (meant("Pebble Ox"), meant("Calf")) == ("Pebble Ox", "Calf // Pebble Ox")


def test_each_import_adds_to_the_last():
    german = translation("Pebble Ox", "de", "Kieselochse", printed_text="Muht.")
    add(german)
    assert meant("Kieselochse") == "Kieselochse"
    add(OX, JUGGLER, card("Calf"))
    add(translation("Pebble Ox", "de", "Steinochse"))
    imported = add(card("Pebble Ox", "Haste", legalities=None), two_faced("Calf", "Bull"))
    assert (imported.total_cards, imported.total_translations) == (3, 1)
    assert list(held()) == ["Calf // Bull", "Kettle Juggler", "Pebble Ox"]
    assert (held()["Pebble Ox"].oracle.faces[0].text, held()["Pebble Ox"].legalities) == ("Haste", EVERYWHERE)
    assert translated("de", "Pebble Ox", "Calf") == [Translation("de", "Pebble Ox", "Steinochse", "", "Muht.")]
    assert meant("Kieselochse") == meant("Steinochse") == "Pebble Ox"


def test_a_playtest_card_in_a_later_file_does_not_replace_the_real_one():
    playtest = card("Pebble Ox", "A playtest card.", legalities={"modern": "not_legal"})
    add(OX)
    add(card("Pebble Ox", legalities=None))
    add(playtest)
    assert held()["Pebble Ox"] == (OX_TEXT, EVERYWHERE)
    add(card("Pebble Ox", legalities={"modern": "not_legal"}))
    assert held()["Pebble Ox"] == (OX_TEXT, {})


def test_the_latest_printing_with_text_is_the_translation():
    printings = [("2001", "Alt."), ("2020", "Neu."), ("2010", "Mittel."), ("2024", "")]
    add(*(translation("Shock", "de", "Probe", released_at=year, printed_text=text) for year, text in printings))
    assert translated("de", "Shock")[0].printed_text == "Neu."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"<html>", "does not start as UTF-8 JSON"),
        (lines(JUGGLER).decode().encode("utf-16"), "does not start as UTF-8 JSON"),
        (b"[]", "no card for a deck"),
        (b'{"data": 5}', "record 1 is not a card"),
        (lines(JUGGLER) + b"\n{oops\n", "line 3 is not a card"),
        (lines(JUGGLER) + b'{"name": "\xff"}', "line 2 is not a card"),
        (lines(JUGGLER) + b'{"name": "\\ud800"}', "line 2 is not a card"),
        (lines(JUGGLER, card("Long", "x" * 20_000)), "line 2 is not a card"),
        (lines(JUGGLER) + b'{"a":' + b"[" * 100_000, "line 2 is not a card"),
        (json.dumps([JUGGLER, OX]).encode()[:-30], "cut short"),
        (json.dumps([JUGGLER, {"name": 5}]).encode(), "record 2 is not a card"),
        (b'[{"name": "\xff"}]', "malformed"),
        (b'{"data": {"Odd": [{"name": "Odd"}]}}', '"Odd" is not a card'),
        (gzip.compress(lines(JUGGLER) * 9000)[:-9], "gzip data is cut short"),
        (b"[" * 100_000, "nested over 20 deep"),
        (gzip.compress(b'["' + b"a" * 2**21, 1), "over 1 MB without a card"),
        (gzip.compress(lines(JUGGLER) + b"\n" * 2**21, 1), "over 1 MB without a card"),
        (gzip.compress(lines(JUGGLER | {"flavor_text": "a" * 10**5}) * 50), "unpacks to over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(data, cause, data_folder, monkeypatch):
    monkeypatch.setattr(json_stream, "LARGEST_PIECE", 2**20)
    monkeypatch.setattr(json_stream, "_ALWAYS_UNPACKED", 3 * 2**20)
    add(OX)
    before = {each.name: each.read_bytes() for each in data_folder.iterdir()}
    with pytest.raises(CardDataError, match=f"^cards.json: .*{cause}"):
        import_bytes(data)
    assert {each.name: each.read_bytes() for each in data_folder.iterdir()} == before


def test_one_import_runs_at_a_time_and_a_reader_keeps_the_one_it_opened():
    add(OX)
    with _alone(cards_path()), pytest.raises(CardDataError, match="Another import is running"):
        add(JUGGLER)
    with imported_cards() as earlier:
        add(JUGGLER)
        assert (earlier.count(), len(held())) == (1, 2)


@pytest.mark.parametrize("cause", ["damaged", "later Rebound"])
def test_unusable_stored_cards_are_named_and_kept_while_built_in_decks_play(cause):
    add(OX)
    if cause == "damaged":
        cards_path().write_bytes(b"rubbish" * 1000)
    else:
        with closing(sqlite3.connect(cards_path())) as db:
            db.execute("PRAGMA user_version = 2")
    before = cards_path().read_bytes()
    assert not check_deck("40 Shock", "freeform").problems
    assert cause in check_deck("40 Pebble Ox", "freeform").problems[0].message
    with pytest.raises(CardDataError, match=cause):
        add(OX)
    assert cards_path().read_bytes() == before


@needs_shared_data
def test_real_samples_of_both_sources_import():
    import_bytes((DATA / "samples/mtgjson/AtomicCards-subset.json").read_bytes())
    cards = held()
    assert len(cards) == 73 and all(each.oracle == oracle_cards()[name] for name, each in cards.items())
    assert import_bytes((DATA / "samples/mtgjson/ROE-set-20220425.json.gz").read_bytes()).cards == 233
    assert import_bytes((DATA / "samples/scryfall/card-transform.json").read_bytes()).cards == 1
    assert import_bytes((DATA / "samples/scryfall/default-cards-subset-20240221.json").read_bytes()).skipped == 9
    assert "Goblin" not in held()


@needs_shared_data
def test_with_the_whole_card_file_every_line_of_every_sample_deck_names_a_card():
    import_bytes(ORACLE_FILE.read_bytes())
    assert import_bytes(SUPPLEMENT_FILE.read_bytes()).total_cards == len(oracle_cards())
    files = [*(DATA / "decks/formats").glob("*/*"), *(DATA / "decks/precon").iterdir()]
    reports = {file.name: check_deck(file.read_text(encoding="utf-8"), "freeform") for file in files}
    assert len(reports) == 24
    for name, report in reports.items():
        assert report.main and {entry.name for entry in report.main + report.sideboard} <= oracle_cards().keys(), name
    assert reports["gruul_aggro.cod"].hash == reports["gruul_aggro.txt"].hash
    assert reports["Cruel Plots.dck"].hash == reports["cruel-plots.txt"].hash
    for typo in ("Kounterspell", "Countrspell", "Counterspel"):
        assert check_deck(f"1 {typo}", "freeform").problems[0].message.endswith("Did you mean Counterspell?")
