"""What a game keeps of its sources of mana between one look at them and the next."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from server.rules.mana.sources import Maker, ManaSources


class KnownMana:
    """`makers` has each seat's permanents with mana abilities, by id, but for the objects that are `unread`.

    `plain` has all the sources of a seat whose sources are the same in any game, until one of them changes or turns.
    """

    __slots__ = ("makers", "plain", "unread")

    def __init__(self) -> None:
        self.makers: dict[int, dict[int, Maker]] = {}
        self.plain: dict[int, ManaSources] = {}
        self.unread: set[int] = set()

    def forget(self, permanents: Iterable[int]) -> None:
        self.makers.clear()
        self.plain.clear()
        self.unread = set(permanents)

    def turned(self, permanents: tuple[int, ...]) -> None:
        """They became tapped or untapped."""
        for seat, makers in self.makers.items():
            if seat in self.plain and not makers.keys().isdisjoint(permanents):
                del self.plain[seat]
