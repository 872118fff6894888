"""The rules' caches can be dropped at any moment: with or without them, the same answers give the same game."""

import json
import os
import re
from collections import Counter
from functools import cache
from itertools import count as counting
from random import Random

import pytest

from events.values import DeckEntry
from server.cards import CATALOGUE
from server.cards.oracle import Unsupported, compile_card
from server.cards.pool import POOL
from server.rules.layers.incremental import NotPlain, PlainLayers
from tests.server.rules.playing import BASICS, WildGame
from tests.server.rules.uncached import drop_caches
from tests.shared_cards import DATA, needs_shared_data, oracle_cards, oracle_index

GAMES = int(os.environ.get("REBOUND_TEST_GAMES", 12))
LAYERED = (
    *("ain control of|control enchanted", "loses? all abilities", "loses? (flying|defender)", "base power|[Ss]witch"),
    *("becomes? an? .*creature|Crew", "in addition to|(is|are|becomes?) (white|blue|black|red|green)", "Bestow|Embalm"),
    *("[Aa]s long as", "reatures you control (get|have)", "gets .* for each|equal to the number", "Enchant "),
    *("(flying|lifelink|trample) counter", "can't be blocked (except )?by|goad|can't be activated"),
    *("(has|have|gains?) \\w+walk", "with(out)? (flying|defender) (get|have|can)", "with power .* can't|has power"),
)


def assert_same_without_caches(monkeypatch, seed, decks=None):
    cached = WildGame(seed, decks, catalogue=CATALOGUE).play(turns=22)
    drop_caches(monkeypatch)
    assert WildGame(seed, decks, catalogue=CATALOGUE).play(turns=22).log == cached.log


def entry(name, count):
    oracle = oracle_index().find(name)
    if oracle is not None and oracle.name in POOL:
        return DeckEntry(oracle.name, count)
    try:
        return oracle and compile_card(oracle) and DeckEntry(oracle.name, count, oracle)
    except Unsupported:
        return None


@cache
def pauper_lists():
    lines = (DATA / "decks" / "tournament" / "pauper.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def pauper_deck(rng):
    listed, counts = rng.choice(pauper_lists()), Counter()
    for each in listed["mainboard"] + listed["sideboard"]:
        counts[each["name"]] += each["count"]
    return tuple(filter(None, (entry(name, count) for name, count in counts.items())))


def deck_of_any_cards(rng, texts=("",)):
    color = rng.choice("WUBRG")
    cards = [each for each in oracle_cards().values() if set(each.faces[0].mana_cost) <= {*"{}X01234", color}]
    kinds = [[each for each in cards if re.search(text, each.faces[0].text)] for text in texts]
    chosen = [rng.choice(kind) for kind in rng.choices([each for each in kinds if each], k=25)]
    spells = filter(None, (entry(each.name, 2) for each in chosen))
    own = {each.name: each for each in (*spells, DeckEntry(BASICS[color], 16), DeckEntry("Sol Ring", 6))}
    return tuple(own.values())


def deck_of_continuous_effects(rng):
    return deck_of_any_cards(rng, LAYERED)


@pytest.mark.parametrize("seed", range(5000, 5000 + GAMES))
def test_with_built_in_cards(monkeypatch, seed):
    assert_same_without_caches(monkeypatch, seed)


@needs_shared_data
@pytest.mark.parametrize("deck", [pauper_deck, deck_of_any_cards, deck_of_continuous_effects])
@pytest.mark.parametrize("seed", range(6000, 6000 + GAMES))
@pytest.mark.slow
def test_with_imported_cards(monkeypatch, seed, deck):
    rng = Random(seed)
    assert_same_without_caches(monkeypatch, seed, [deck(rng) for _ in range(rng.choice([2, 2, 3]))])


@pytest.mark.parametrize("seed", range(7000, 7003))
def test_no_change_is_lost_if_the_plain_layers_give_up_halfway(monkeypatch, seed):
    usual = WildGame(seed, catalogue=CATALOGUE).play(turns=22)
    update, calls = PlainLayers.update, counting()

    def giving_up(*arguments, **options):
        altered = update(*arguments, **options)
        if next(calls) % 3 == 0:
            raise NotPlain
        return altered

    monkeypatch.setattr(PlainLayers, "update", giving_up)
    assert WildGame(seed, catalogue=CATALOGUE).play(turns=22).log == usual.log
