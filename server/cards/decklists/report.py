"""What checking a decklist finds."""

from hashlib import sha256
from typing import NamedTuple

from events.values import DeckEntry


class Remark(NamedTuple):
    """`line` counts from 1, and is None for a remark about the whole deck."""

    line: int | None
    message: str

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}: {self.message}"


class Unreadable(Exception):
    def __init__(self, remark: Remark) -> None:
        self.remark = remark


class DeckReport(NamedTuple):
    """A deck can be played only if it has no `problems`: an unknown card is listed too, as it was written.

    `notes` tell of guesses and of what was left out. `understood` is whether every line could be used, so that any
    problems are those of the format. `benched` are the sideboard cards that a single game goes without.
    """

    main: tuple[DeckEntry, ...] = ()
    sideboard: tuple[DeckEntry, ...] = ()
    problems: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()
    understood: bool = False
    benched: frozenset[str] = frozenset()

    @property
    def hash(self) -> str:
        """The same however the deck is written. docs/decks.md defines it."""
        main, sideboard = (
            [f"{entry.count} {entry.name}\n" for entry in sorted(part, key=lambda entry: entry.name)]
            for part in (self.main, self.sideboard)
        )
        return sha256("".join([*main, "Sideboard\n", *sideboard]).encode(errors="replace")).hexdigest()
