from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from msgspec import Struct
from msgspec.structs import astuple

# What a granted ability calls the object that has it.
GRANTEE: Final = "this permanent"


class Words:
    """What `describe` needs to know while it writes one ability."""

    def __init__(self, itself: str) -> None:
        self.itself = itself
        self.mentioned: set[Node] = set()
        self.affected: str | None = None
        self.within_sentence = False


class Node(Struct, frozen=True, eq=False, dict=True):
    """A piece of a card. Nodes compare by identity: one target node, used twice, is one target."""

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


def sentence(text: str) -> str:
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", '."')) else text + "."
