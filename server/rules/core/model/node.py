"""The base of all that a card is made of."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import astuple

from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class Node(Struct, frozen=True, eq=False, dict=True):
    """A piece of a card. Nodes compare by identity: one target node, used twice, is one target."""

    def __init_subclass__(cls) -> None:
        # A subclass may read more than its base does, so it never inherits the claim.
        if "sight" not in vars(cls):
            type.__setattr__(cls, "sight", Sight.ANYTHING)

    @property
    def sight(self) -> Sight:
        """What it reads itself, apart from the nodes under it. Declaring none is slower, but never wrong."""
        return Sight.ANYTHING

    @cached_property
    def whole_sight(self) -> Sight:
        """What it reads as the subject or the condition of a continuous ability, or as one of its modifications."""
        return max(self.sights())

    @cached_property
    def reads_state(self) -> bool:
        """Whether its answer can change while every permanent and continuous effect stays as it is."""
        return any(each in (Sight.STATE, Sight.ANYTHING) for each in self.sights())

    def sights(self) -> Iterator[Sight]:
        yield self.sight
        for child in self.children():
            yield from child.sights()

    def describe(self, words: Words) -> str:
        raise NotImplementedError

    def children(self) -> Iterator[Node]:
        for value in astuple(self):
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(item, Node):
                    yield item

    def walk(self, stop_at: type[Node] | None = None) -> Iterator[Node]:
        """This node and those under it, in reading order, without entering nodes of the kind `stop_at`."""
        yield self
        for child in self.children():
            if stop_at is None or not isinstance(child, stop_at):
                yield from child.walk(stop_at)
