"""`docs/replay-format.md`, held against Rebound and against code that shares nothing with it."""

import gzip
import hashlib
import json
import re
from itertools import islice
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from events import vocabulary as ev
from events.batches import Chain
from events.fairness import game_seed, shuffled
from events.signing import SigningKey, fingerprint
from events.statements import answering, on_identifying, on_playing, on_sitting
from events.values import DeckEntry
from replays.reading import MOST_BYTES, MOST_CARDS, ReplayFile
from replays.replay import replay_of
from replays.writing import record_lines
from server.rules.core.chance import NoChance
from tests.replays import outside_verifier as outside
from tests.replays.recording import DUEL_DECKS, play
from tests.upgrades.release import FORMAT_1

PAGE = (Path(__file__).parents[2] / "docs" / "replay-format.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```jsonl\n(.*?)```", PAGE, re.DOTALL)[1].encode()
VECTORS, PLAYER = map(json.loads, re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL))
SECRET = bytes.fromhex(VECTORS["secret"])
LAST_HASH = json.loads(EXAMPLE.split(b"\n")[0])["hash"]


def test_the_vectors_follow_from_the_pages_formulas():
    assert outside.first_hash("example").hex() == VECTORS["hash(0)"]
    assert outside.check_chain(EXAMPLE, SECRET)[0]["commitment"] == VECTORS["commitment"] == outside.commitment(SECRET)
    outside.check_signature(VECTORS["public key"], VECTORS["receipt for batch 2"], "receipt", "example", 2, LAST_HASH)
    assert hashlib.sha256(bytes.fromhex(VECTORS["public key"])).digest()[:16].hex() == VECTORS["fingerprint"]
    seed = outside.seed(SECRET, VECTORS["entropy"])
    assert seed.hex() == VECTORS["seed"]
    assert list(islice(outside.words(seed, 0), 2)) == VECTORS["first words of draw 0"]
    for each in VECTORS["shuffles"]:
        assert outside.shuffle(each["of"], seed, each["draw"]) == each["gives"]


def test_rebound_gives_the_same_vectors():
    chain = Chain("example", SECRET)
    sealed = [chain.seal(batch.events, batch.time) for batch in replay_of(ReplayFile(EXAMPLE))]
    assert b"".join(record_lines("example", sealed, SECRET, None)) == EXAMPLE
    key = SigningKey(Ed25519PrivateKey.from_private_bytes(bytes.fromhex(VECTORS["private key"])))
    assert key.sign("receipt", "example", 2, chain.head) == VECTORS["receipt for batch 2"]
    assert fingerprint(key.public) == VECTORS["fingerprint"]
    for each in VECTORS["shuffles"]:
        assert list(shuffled(each["of"], game_seed(SECRET, VECTORS["entropy"]), each["draw"])) == each["gives"]


def test_a_players_statements_follow_from_the_page_and_rebound_signs_the_same():
    given = PLAYER["statements"]
    assert all(outside.fits(PLAYER["public key"], each["signature"], *each["words"]) for each in given)
    assert outside.statement(*given[0]["words"]).hex() == given[0]["bytes"]
    key = SigningKey(Ed25519PrivateKey.from_private_bytes(bytes.fromhex(PLAYER["private key"])))
    deck = [DeckEntry("Mountain", 18), DeckEntry("Staggershock", 22)], [DeckEntry("Shock", 2)]
    leader = DeckEntry("Tatyova, Benthic Druid", 1, role="commander", by_hand=True)
    statements = [
        on_identifying("play.example", "abc"),
        on_sitting("example", VECTORS["commitment"], "Zoë", "heads", *deck),
        on_playing("example", 0, 2, LAST_HASH, 0, answering(1, ["seat0"])),
        on_sitting("example", VECTORS["commitment"], "Zoë", "heads", [leader], []),
    ]
    assert list(map(key.sign_message, statements)) == [each["signature"] for each in given]
    assert fingerprint(key.public) == PLAYER["fingerprint"]


def test_the_page_states_the_limits():
    assert f"up to {MOST_BYTES >> 20} MiB, zipped or unzipped, and up to {MOST_CARDS:,} cards" in PAGE


def test_the_page_is_enough_to_verify_real_games():
    assert outside.check_finished_game((FORMAT_1 / "finished.jsonl").read_bytes()) >= 3
    assert outside.check_finished_game(gzip.decompress((FORMAT_1 / "multiplayer.jsonl.gz").read_bytes())) >= 4

    meddling = "10 Island\n10 Forest\n10 Evolving Wilds\n10 Preordain\n5 Rampant Growth\n5 Bloodbraid Elf\n5 Mountain"
    recording = play([meddling, meddling], last_turn=25)
    assert recording.find(ev.LibraryArranged)
    assert recording.find(ev.ZoneChanged, lambda event: event.destination == "library")
    assert outside.check_finished_game(b"".join(recording.lines())) > 6


def test_the_page_is_enough_to_catch_a_stacked_deck():
    with pytest.raises(AssertionError, match=r"shuffle|pick"):
        outside.check_finished_game(b"".join(play(DUEL_DECKS, last_turn=1, chance=NoChance()).lines()))
