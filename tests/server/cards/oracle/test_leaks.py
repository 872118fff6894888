"""A compiled card tells spectators nothing of the hidden cards around it, until it shows one."""

import re
from random import Random

import msgspec
import pytest

from events import PUBLIC
from events.values import OracleCard, OracleFace
from events.views import view_all
from server.cards import CATALOGUE
from server.cards.oracle import compile_card
from server.rules.core.asking import Ask
from server.rules.core.chance import NoChance
from server.rules.projector.projector import Projector, Refused
from server.scenarios.cards import ScenarioCards
from server.scenarios.schema import Seat
from server.scenarios.setup import starting_state
from tests.server.cards.oracle.inventing import invented
from tests.server.cards.oracle.test_real_cards import CARDS, sample
from tests.shared_cards import needs_shared_data

TOUCHES_HIDDEN_CARDS = re.compile(r"hand|library|reveal|discard|explore|connive|learn|cycling|scry|surveil", re.I)
TYPES = ["Artifact Creature — Elf Dragon", "Basic Land — Forest", "Instant", "Legendary Enchantment", "Sorcery"]
SECRETS = [
    OracleCard(f"Secret {number}", (OracleFace(f"Secret {number}", types, "{9}", "", "WUBRG", "2", "2"),))
    for number, types in enumerate(TYPES)
]
BLANK = OracleCard("Secret Blank", (OracleFace("Secret Blank", "Kindred", "{9}{9}"),))
BOARD = ["Gray Ogre", "Serra Angel", "Sol Ring", *["Plains", "Island", "Swamp", "Mountain", "Forest"] * 3]


def game(oracle, hidden):
    front = compile_card(oracle).faces[0].characteristics
    own = [oracle.name] * (front.is_permanent and "Aura" not in front.subtypes)
    players = {
        "A": Seat(plains=0, battlefield=BOARD + own, hand=[oracle.name, *hidden], library=hidden * 3),
        "B": Seat(plains=0, battlefield=BOARD[:4], hand=hidden, library=hidden * 3, graveyard=["Gray Ogre"]),
    }
    return Projector(CATALOGUE, NoChance(), starting_state(players, "", ScenarioCards([oracle, BLANK, *SECRETS])))


def choices(decisions, name, rng):
    """Something that the player could do in both games, and that shows no card if it need not."""
    one, other = decisions
    common = [each for each in one.options if each in other.options]
    if one.kind == "priority":
        own = [each.id for each in common if each.card and each.card in name]
        return [[rng.choice(own) if own and rng.random() < 0.8 else "pass"]] * 2
    if one.kind == "may":
        return [["accept" if any(each.id == "accept" for each in common) and rng.random() < 0.7 else "decline"]] * 2
    if common and (one.kind in ("attackers", "targets") or common[0].action == "mode"):
        return [[each.id for each in rng.sample(common, min(len(common), max(1, one.min)))]] * 2
    return [[] if one.min == other.min == 0 else each.default for each in decisions]


def answer(projector, choice):
    decision = projector.state.decision
    try:
        return projector.answer(decision.seat, decision.id, choice)
    except Refused:
        return projector.answer(decision.seat, decision.id, decision.default)


def leaks(oracle):
    games, rng = [game(oracle, [each.name for each in SECRETS]), game(oracle, [BLANK.name] * len(SECRETS))], Random(1)
    batches = [each.proceed() for each in games]
    for _ in range(60):
        one, other = (msgspec.json.encode(view_all(batch, PUBLIC)) for batch in batches)
        if b"Secret " in one + other or games[0].state.over:
            return False
        if one != other:
            return True
        picked = choices([each.state.decision for each in games], oracle.name, rng)
        batches = [answer(each, choice) for each, choice in zip(games, picked, strict=True)]
    return False


@needs_shared_data
@pytest.mark.slow
def test_real_cards_leak_nothing():
    cards = [oracle for oracle, _ in sample() if any(TOUCHES_HIDDEN_CARDS.search(face.text) for face in oracle.faces)]
    assert [each.name for each in cards[: CARDS // 25 if CARDS < 10_000 else None] if leaks(each)] == []


def test_a_search_that_asks_only_when_it_can_find_something_is_caught(monkeypatch):
    oracle = invented("Search your library for an Elf card, reveal it, put it into your hand, then shuffle.")
    assert not leaks(oracle)
    pick = Ask.pick
    monkeypatch.setattr(Ask, "pick", lambda ask, *a, **k: pick(ask, *a, **k | {"always": k.get("always") and len(ask)}))
    assert leaks(oracle)
