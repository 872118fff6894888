"""Cards that an earlier release imported are still found, and later imports add to them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from server.cards.decklists import check_deck
from server.cards.imported.records import Translation
from server.cards.imported.store import imported_cards
from server.settings import cards_path
from tests.invented_cards import EVERYWHERE, JUGGLER, add


@pytest.mark.parametrize("imports_more", [False, True])
def test_an_import_in_format_1_opens(data_folder, imports_more):
    data_folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(cards_path())) as db:
        db.executescript(Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8"))
    if imports_more:
        add(JUGGLER)

    with imported_cards() as imported:
        assert imported.count() == 2 + imports_more
        oracle, legalities = imported.card("Dawn Ox // Dusk Ox")
        assert (oracle.layout, oracle.faces[1].color_indicator, legalities) == ("transform", "UR", EVERYWHERE)
        german = Translation("de", "Pebble Ox", "Kieselochse", "Kreatur — Ochse", "Muh.")
        assert imported.translations("de", ["Pebble Ox"]) == [german]
    for name in ("Pebble Ox", "Kieselochse"):
        assert [entry.name for entry in check_deck(f"1 {name}", "freeform").main] == ["Pebble Ox"]
