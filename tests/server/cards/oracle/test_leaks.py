"""A compiled card tells spectators nothing of the hidden cards around it, until it shows one."""

import re
from random import Random

import msgspec
import pytest

from events import PUBLIC, Audience, GameState, apply
from events import vocabulary as ev
from events.prompts import label, prompt
from events.values import OracleCard, OracleFace
from events.views import view_all, view_state
from replays.telling.story import tell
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


def facedown_twin(text, type_line, secret):
    """A plays the card and all that they can do with `secret`, which fills their hand and both libraries."""
    oracle, hidden = invented(text, type_line), [secret.name] * 3
    players = {
        "A": Seat(plains=0, battlefield=BOARD, hand=[oracle.name, *hidden], library=hidden * 3),
        "B": Seat(plains=0, battlefield=BOARD[:4], library=[BLANK.name] * 9),
    }
    projector = Projector(CATALOGUE, NoChance(), starting_state(players, "", ScenarioCards([oracle, secret, BLANK])))
    log = [ev.StateSet(projector.state.copy(), "scenario"), *projector.proceed()]
    while projector.state.turn < (2 if "phase out" in text else 4):
        decision = projector.state.decision
        hiding = ("foretell", "morph", "megamorph", "disguise")
        plays = [
            each.id
            for each in decision.options
            if (each.action, each.card) == ("cast", oracle.name)
            or each.action == "foretell"
            or (each.action == "cast" and each.value in hiding[1:])
        ]
        log += answer(projector, plays[:1] or (["pass"] if decision.kind == "priority" else decision.default))
    return projector, log


def secret(name, type_line, text):
    return OracleCard(name, (OracleFace(name, type_line, "{9}", text, "", "5", "5"),))


def seen_by(audience, projector, log):
    """Its events, their story, and the snapshot, which must be the fold of those events."""
    events, state, story = view_all(log, audience), GameState(), []
    for event in events:
        story.append(tell(state, event))
        apply(state, event)
        if isinstance(event, ev.DecisionOpened):
            story.append(prompt(state, event.decision))
            story += [label(state, event.decision, each) for each in event.decision.options]
    snapshot = view_state(projector.state, audience)
    assert (snapshot.objects, snapshot.phased_out) == (state.objects, state.phased_out)
    return msgspec.json.encode([events, story, snapshot])


TOP_TWO = "the top two cards of your library"
HIDING = [
    ("You gain 1 life.", "Sorcery", "Morph {U}\nWhen Secret enters, draw a card.", "Megamorph {9}{9}", True),
    ("You gain 1 life.", "Sorcery", "Disguise {W}", "Flying\nDisguise {9}{9}", True),
    ("You gain 1 life.", "Sorcery", "Foretell {W}", "Foretell {9}{9}", True),
    ("Manifest dread.", "Sorcery", "", "", None),
    (f"Manifest {TOP_TWO}.", "Sorcery", "Secret enters tapped.", "", True),
    ("Cloak a card from your hand.", "Sorcery", "When Secret enters, draw a card.", "", True),
    (f"Manifest {TOP_TWO}. They phase out.", "Sorcery", "Flying", "", True),
    ("Hideaway 4", "Enchantment", "Flying", "", True),
    (f"Exile {TOP_TWO} face down.", "Sorcery", "Flying", "", False),
    (f"Exile {TOP_TWO} face down. Put them into your hand.", "Sorcery", "Flying", "", None),
    ("Search your library for a card, exile it face down, then shuffle.", "Sorcery", "Flying", "", True),
]


@pytest.mark.parametrize(("text", "type_line", "one", "other", "owner_sees"), HIDING)
def test_twin_games_look_alike_to_those_who_may_not_see_a_face(text, type_line, one, other, owner_sees):
    cards = [secret("Secret", "Creature — Elf", one), secret("Secret Other", "Artifact Creature — Ox", other)]
    games = [facedown_twin(text, type_line, each) for each in cards]
    projector, log = games[0]
    assert any(isinstance(each, ev.ZoneChanged) and each.face_down for each in log)
    for audience in (PUBLIC, Audience.of_seat(1)):
        first, second = (seen_by(audience, *each) for each in games)
        if text == "Manifest dread.":
            # The card that is not manifested goes to the graveyard, so only the other can be compared.
            assert b'"hidden":{' not in first
        else:
            assert first == second
            assert b"Secret Other" not in second
    snapshot = view_state(projector.state, Audience.of_seat(0))
    own = (snapshot.objects | snapshot.phased_out).values()
    assert owner_sees is None or {bool(each.face_down.hidden) for each in own if each.face_down} == {owner_sees}


@pytest.mark.parametrize("ending", ["concession", "draw"])
def test_face_down_permanents_are_revealed_as_the_game_ends(ending):
    projector, log = facedown_twin("You gain 1 life.", "Sorcery", secret("Secret", "Creature — Elf", "Morph {U}"))
    log += projector.concede(1) if ending == "concession" else [*projector.offer_draw(0), *projector.offer_draw(1)]
    assert projector.state.over
    assert b"Face-down creature is revealed to be Secret." in seen_by(PUBLIC, projector, log)
