"""Made-up cards in Scryfall's shape, and a data folder to import them into."""

import json
from io import BytesIO

import pytest

from server.cards.imported.importing import import_cards
from server.settings import cards_path

EVERYWHERE = {"pauper": "legal", "modern": "legal", "vintage": "legal"}
NONSENSE = "Juggle three kettles."


def card(name, text="", legalities=EVERYWHERE, **fields):
    creature = {"mana_cost": "{R}", "type_line": "Creature — Ox", "power": "2", "toughness": "3"}
    return {"name": name, "layout": "normal", **creature, "oracle_text": text, "legalities": legalities, **fields}


def two_faced(front, back, **fields):
    faces = [card(front, NONSENSE), card(back, mana_cost="", color_indicator=["R", "U"])]
    return {"name": f"{front} // {back}", "layout": "transform", "legalities": EVERYWHERE, "card_faces": faces} | fields


def translation(name, lang, printed_name, **fields):
    return {"name": name, "lang": lang, "printed_name": printed_name, **fields}


def lines(*records):
    return "".join(f"{json.dumps(each, ensure_ascii=False)}\n" for each in records).encode()


def import_bytes(data):
    return import_cards(BytesIO(data), "cards.json", cards_path())


def add(*records):
    return import_bytes(lines(*records))


OX = card("Pebble Ox")
JUGGLER = card("Kettle Juggler", NONSENSE)
MOUNTAIN = {"name": "Mountain", "type_line": "Basic Land — Mountain", "legalities": EVERYWHERE}


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
