import gzip
import json
import re
from pathlib import Path

import pytest

from server.cards import CATALOGUE
from server.cards.decklists import check_deck
from server.cards.pool import POOL
from server.cards.starters import COMMANDER_STARTERS, STARTERS
from server.rules.core.catalogue import Catalogue
from server.rules.core.model.abilities import Ability

DATA = Path(__file__).resolve().parents[5] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the card data is not beside the checkout")


@needs_data
def test_every_built_in_card_has_the_official_cost_types_stats_and_keywords():
    with gzip.open(DATA / "cards" / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        official = {card["name"]: card for card in map(json.loads, lines)}
    for name, card in POOL.items():
        faces = card.printed.faces[1:] if card.layout == "split" else card.printed.faces
        for ours, theirs in zip(faces, official[name].get("card_faces", [official[name]]), strict=True):
            traits = ours.traits
            kinds = [*traits.supertypes, *traits.types, *traits.subtypes]
            assert (traits.name, traits.mana_cost) == (theirs["name"], theirs.get("mana_cost", ""))
            assert kinds == theirs["type_line"].replace("—", "").split(), name
            for stat in ("power", "toughness", "loyalty"):
                printed = theirs.get(stat)
                assert getattr(traits, stat) == (printed and int(printed.replace("*", "0"))), name
            text = re.sub(r"\(.*?\)", "", theirs.get("oracle_text", "")).lower()
            lines = {part.strip() for line in text.splitlines() for part in line.split(",")}
            assert {keyword.lower() for keyword in traits.keywords} <= lines, name


@needs_data
def test_the_pool_holds_every_card_with_rebound():
    lines = (DATA / "cards" / "rebound-cards.txt").read_text(encoding="utf-8").splitlines()
    names = [line.split("\t")[0] for line in lines]
    assert len(names) == 38
    assert all("rebound" in " ".join(face.text for face in POOL[name].faces).lower() for name in names)


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_deck_is_sixty_legal_cards_with_plenty_of_rebound(name):
    report = check_deck(STARTERS[name], "constructed")
    assert (sum(entry.count for entry in report.main), report.problems) == (60, ())
    assert sum(entry.count for entry in report.main if "rebound" in POOL[entry.name].faces[0].text.lower()) >= 9


@pytest.mark.parametrize("name", COMMANDER_STARTERS)
def test_a_commander_starter_is_legal_with_no_import(name):
    report = check_deck(COMMANDER_STARTERS[name], "commander")
    assert (report.problems, report.notes) == ((), ())
    assert [entry.name.lower()[: len(name)] for entry in report.commanders] == [name]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "Ephemerate",
            "Exile target creature you control. Put it onto the battlefield under its owner's control.\nRebound",
        ),
        ("Cast Through Time", "Instant and sorcery spells you control have rebound."),
        ("Vampire Nighthawk", "Flying, deathtouch, lifelink"),
        ("Duress", "Target opponent reveals their hand and discards a noncreature, nonland card of your choice."),
        (
            "Commandeer",
            "You may exile two blue cards from your hand rather than pay this spell's mana cost.\n"
            "Gain control of target noncreature spell. You may choose new targets for it.",
        ),
        ("Pacifism", "Enchant creature\nEnchanted creature can't attack and can't block."),
    ],
)
def test_a_card_describes_itself(name, text):
    assert POOL[name].faces[0].text == text


def test_every_ability_has_words_and_a_key_that_does_not_depend_on_what_was_loaded_before():
    backwards = Catalogue(POOL.get)
    for name in reversed(list(POOL)):
        backwards.card(name)
    for name in POOL:
        for ability in (node for node in CATALOGUE.card(name).walk() if isinstance(node, Ability)):
            key = CATALOGUE.key(ability)
            assert CATALOGUE.ability(key) is ability
            assert backwards.text(backwards.ability(key)) == CATALOGUE.text(ability)


def test_the_rules_name_no_card():
    rules = Path(__file__).resolve().parents[4] / "server" / "rules"
    source = "".join(path.read_text(encoding="utf-8") for path in rules.rglob("*.py"))
    basic_land_types = {"Plains", "Island", "Swamp", "Mountain", "Forest"}
    assert {name for name in POOL if f'"{name}"' in source} == basic_land_types
