"""A card as a decklist names it, before it is looked up."""

from collections.abc import Sequence
from dataclasses import dataclass

from server.cards.decklists.lines import Section
from server.cards.imported.card_finder import Known


@dataclass
class Listed:
    """A line that names a card. `gap` is whether a blank line, and no heading, parts it from the card before.

    `under` is the number of the line that parts them, if that is a comment or a heading of the builder's own.
    """

    line: int
    name: str
    copies: int
    section: Section
    counted: bool = True
    gap: bool = False
    under: int | None = None
    candidates: Sequence[Known] = ()

    @property
    def card(self) -> Known | None:
        return self.candidates[0] if len(self.candidates) == 1 else None

    @property
    def full_name(self) -> str:
        return self.name if self.card is None else self.card.name
