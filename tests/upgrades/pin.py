"""Records what this rules version plays: `python -m tests.upgrades.pin`. See docs/changing-the-rules.md.

A card is listed by a digest of its name, since the real cards are not the project's to hold.
"""

import hashlib
from pathlib import Path
from typing import Annotated

import typer

from events.wording import unworded
from server.cards.oracle import Unsupported, compile_card
from server.cards.pool import POOL
from server.rules.core.keys import digest
from server.rules.versions import changes_since, current_version
from tests.server.rules.playing import WildGame
from tests.shared_cards import oracle_cards

PINNED = Path(__file__).with_name("digests.txt")


def pinned():
    return dict(line.split() for line in PINNED.read_text(encoding="ascii").splitlines())


def handle(name):
    return hashlib.blake2s(name.encode(), digest_size=6).hexdigest()


def play_digest():
    """Of seeded games among all the built-in cards, so of the rules themselves."""
    games = (unworded(tuple(WildGame(seed).play(turns=30).log[1:])) for seed in range(8))
    return hashlib.sha256(ascii(list(games)).encode()).hexdigest()[:16]


def card_digests(real_cards):
    """By name. One that is not supported has None."""
    return {name: _compiled_digest(oracle) for name, oracle in real_cards.items() if name not in POOL} | {
        name: digest(card) for name, card in POOL.items()
    }


def _compiled_digest(oracle):
    try:
        return digest(compile_card(oracle))
    except Unsupported:
        return None


def changed_cards(digests, before):
    return sorted(name for name, now in digests.items() if before.get(handle(name)) != now)


def pin(
    again: Annotated[bool, typer.Option("--again", help="The version is pinned, but not yet released.")] = False,
    same_play: Annotated[bool, typer.Option("--same-play", help="Unlisted cards are only built otherwise.")] = False,
):
    before, version = pinned(), current_version()
    if before["version"] == version and not again:
        raise SystemExit(f"Version {version} is pinned. Add a version to versions.toml, or give --again.")
    digests, changes = card_digests(oracle_cards()), changes_since(str(int(version) - 1))
    unlisted = [
        name
        for name in changed_cards(digests, before)
        if handle(name) in before
        and not any(change.touches(name, None if name in POOL else oracle_cards()[name]) for change in changes)
        and not (same_play and digests[name])
    ]
    if unlisted:
        raise SystemExit(f"No change of version {version} lists these cards: {'; '.join(unlisted)}")
    cards = sorted(f"{handle(name)} {each}" for name, each in digests.items() if each)
    PINNED.write_text("\n".join([f"version {version}", f"play {play_digest()}", *cards, ""]), encoding="ascii")


if __name__ == "__main__":
    typer.run(pin)
