"""Real cards and decklists, which the project does not hold. They are read in place from ../shared, if it is there."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple
from unittest.mock import patch

from benchmarks.harness.figures import NotMeasured
from server.cards.decklists import DeckReport, check_deck, deck_rules

DATA: Final = Path(__file__).parents[3] / "shared" / "data"
_CARD_FILES: Final = ("oracle-cards.jsonl.gz", "supplement.jsonl.gz")


class RealDeck(NamedTuple):
    name: str
    report: DeckReport


@contextmanager
def real_cards() -> Iterator[Path]:
    """Gives a data folder that has them, which is this process's own meanwhile."""
    if not DATA.is_dir():
        raise NotMeasured("it needs the real cards of ../shared/data")
    with TemporaryDirectory(prefix="rebound-cards-") as home, patch.dict(os.environ, REBOUND_HOME=home):
        for name in _CARD_FILES:
            command = [sys.executable, "-m", "server", "cards", "import", str(DATA / "cards" / name)]
            subprocess.run(command, check=True, capture_output=True)
        yield Path(home)


def decklists(format: str) -> dict[str, str]:
    """Wizards' own decks for Commander, and tournament lists for the rest."""
    if format == "commander":
        return {path.stem: path.read_text("utf-8") for path in sorted((DATA / "decks" / "commander").glob("*.txt"))}
    lines = (DATA / "decks" / "tournament" / f"{format}.jsonl").read_text("utf-8").splitlines()
    return {
        deck["id"]: f"Deck\n{_written(deck['mainboard'])}Sideboard\n{_written(deck['sideboard'])}"
        for deck in map(json.loads, lines)
    }


def playable(format: str, lists: dict[str, str]) -> Iterator[RealDeck]:
    """Inside `real_cards`: those that play whole, whatever has been banned since."""
    rules = deck_rules(format, best_of=3).without_legalities()
    for name, text in lists.items():
        if not (report := check_deck(text, rules)).problems:
            yield RealDeck(name, report)


def _written(entries: list[dict[str, object]]) -> str:
    return "".join(f"{entry['count']} {entry['name']}\n" for entry in entries)
