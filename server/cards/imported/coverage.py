"""Which cards are supported, and which clauses and cards keep the most cards and decks from being played."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from events.values import OracleCard
from server.cards.imported.card_finder import Known
from server.cards.pool import POOL


class Clause(NamedTuple):
    """How many cards have it, and how many decks have one of those."""

    clause: str
    cards: int
    decks: int


class Blocker(NamedTuple):
    """A card that decks need. With no `clauses`, no card has that name."""

    name: str
    decks: int
    clauses: tuple[str, ...]


class Coverage(NamedTuple):
    """`refused` has the clauses of each unsupported card."""

    supported: list[str]
    refused: Mapping[str, tuple[str, ...]]

    def lacking(self, decks: Iterable[Set[str]]) -> list[Set[str]]:
        """For each deck, as a set of full names, those that cannot be played."""
        supported = set(self.supported)
        return [deck - supported for deck in decks]

    def clauses(self, lacking: Sequence[Set[str]]) -> list[Clause]:
        cards = Counter(clause for clauses in self.refused.values() for clause in clauses)
        decks = Counter(
            clause for names in lacking for clause in {each for name in names for each in self.refused.get(name, ())}
        )
        ranked = (Clause(clause, count, decks[clause]) for clause, count in cards.items())
        return sorted(ranked, key=lambda each: (-each.decks, -each.cards, each.clause))

    def blockers(self, lacking: Sequence[Set[str]]) -> list[Blocker]:
        decks = Counter(name for names in lacking for name in names)
        ranked = (Blocker(name, count, self.refused.get(name, ())) for name, count in decks.items())
        return sorted(ranked, key=lambda each: (-each.decks, each.name))


def measure(imported: Iterable[OracleCard]) -> Coverage:
    supported, refused = set(POOL), {}
    for oracle in imported:
        if oracle.name in POOL or (reason := Known(oracle.name, oracle).refusal()) is None:
            supported.add(oracle.name)
        else:
            refused[oracle.name] = tuple(dict.fromkeys(reason.clauses))
    return Coverage(sorted(supported), refused)
