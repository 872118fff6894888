"""Play never changes under one rules version. If one of these fails, see docs/changing-the-rules.md."""

import re
import tomllib

import pytest
from msgspec.structs import replace

from server.cards.pool import POOL
from server.rules.versions import VERSIONS, current_version
from tests.shared_cards import needs_shared_data, oracle_cards
from tests.upgrades.pin import card_digests, changed_cards, pinned, play_digest
from tests.upgrades.release import CHECKOUT


def test_the_rules_and_the_built_in_cards_play_as_their_version_did():
    assert pinned()["version"] == current_version()
    assert changed_cards(card_digests({}), pinned()) == []
    assert play_digest() == pinned()["play"]


@pytest.mark.slow
@needs_shared_data
def test_every_real_card_compiles_to_what_it_did_in_its_version():
    assert changed_cards(card_digests(oracle_cards()), pinned()) == []


@needs_shared_data
def test_a_card_that_plays_otherwise_or_is_refused_is_named():
    cards = {name: oracle_cards()[name] for name in ("Lava Spike", "Kor Skyfisher", "Gurmag Angler")}
    assert not cards.keys() & POOL.keys()
    for name, (old, new) in {"Lava Spike": ("3", "4"), "Kor Skyfisher": ("return", "juggle")}.items():
        (face,) = cards[name].faces
        cards[name] = replace(cards[name], faces=(replace(face, text=face.text.replace(old, new)),))
    assert changed_cards(card_digests(cards), pinned()) == ["Kor Skyfisher", "Lava Spike"]


def test_each_version_names_its_release_and_each_earlier_one_its_commit():
    assert sorted(map(int, VERSIONS)) == list(range(1, len(VERSIONS) + 1))
    assert [number for number, each in VERSIONS.items() if not each.commit] == [current_version()]
    assert [number for number, each in VERSIONS.items() if not each.changes] == ["1"]
    released = re.findall(r"^## (\S+)", (CHECKOUT / "CHANGELOG.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert {each.release for each in VERSIONS.values()} <= set(released)
    assert tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"] == released[0]
