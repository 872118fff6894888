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
    `main` has any commanders too, with that role. Where the format needs one and the list names none, it could be one
    of the `candidates`. `by_hand` are the cards that only a table with that term takes.
    """

    main: tuple[DeckEntry, ...] = ()
    sideboard: tuple[DeckEntry, ...] = ()
    problems: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()
    understood: bool = False
    benched: frozenset[str] = frozenset()
    candidates: tuple[str, ...] = ()
    by_hand: tuple[str, ...] = ()

    @property
    def commanders(self) -> tuple[DeckEntry, ...]:
        return tuple(entry for entry in self.main if entry.role)

    @property
    def library(self) -> tuple[DeckEntry, ...]:
        return tuple(entry for entry in self.main if not entry.role)

    @property
    def text(self) -> str:
        """A decklist that reads back as this deck."""
        commanders, library, sideboard = (
            [f"{entry.count} {entry.name}\n" for entry in sorted(part, key=lambda entry: entry.name)]
            for part in (self.commanders, self.library, self.sideboard)
        )
        head = ["Commander\n", *commanders, "Deck\n"] if commanders else []
        return "".join([*head, *library, "Sideboard\n", *sideboard])

    @property
    def hash(self) -> str:
        """The same however the deck is written. docs/decks.md defines it."""
        return sha256(self.text.encode(errors="replace")).hexdigest()
