"""The starter decks, by name, as decklists: four of sixty cards, and four for Commander."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Final


def _read(*names: str) -> Mapping[str, str]:
    return {name: (files(__name__) / f"{name}.txt").read_text(encoding="utf-8") for name in names}


STARTERS: Final = _read("double-take", "encore", "stampede", "time-and-again")
COMMANDER_STARTERS: Final = _read("stonebrow", "taigam", "elas", "tatyova")
ALL_STARTERS: Final[Mapping[str, str]] = {**STARTERS, **COMMANDER_STARTERS}
