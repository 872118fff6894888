from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Final

from msgspec import Struct
from msgspec.structs import astuple

from server.rules.core.model.reads import Sight

# What a granted ability calls the object that has it.
GRANTEE: Final = "this permanent"


class Words:
    """What `describe` needs to know while it writes one ability."""

    def __init__(self, itself: str) -> None:
        self.itself = itself
        self.mentioned: set[Node] = set()
        self.affected: str | None = None
        self.within_sentence = False
        # The targets among objects, and whatever else an "it" could be taken for.
        self.introduced: list[Node] = []
        # For each name that is bound, whether its cards are sure to be your own.
        self.yours: dict[str, bool] = {}
        self.zone = ""

    def work_from(self, zone: str) -> None:
        if zone in ("graveyard", "hand"):
            self.zone, self.itself = zone, "this card"
        elif zone == "stack":
            self.itself = "this spell"

    def with_zone(self, text: str) -> str:
        """Adds where the ability works (113.6), unless the text has told it."""
        telling = (f"this card from your {self.zone}", f"this card is in your {self.zone}", "discard this card")
        told = not self.zone or any(phrase in text.lower() for phrase in telling)
        return text if told else f"{text} This works from your {self.zone}."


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


def conjoined(phrases: Sequence[str], conjunction: str = "and") -> str:
    """Joins phrases that may have commas of their own, or end with a quoted sentence."""
    *first, last = phrases
    first = [phrase[:-2] + '"' if phrase.endswith('."') else phrase for phrase in first]
    comma = "," * (len(first) > 1 or any(", " in phrase for phrase in first))
    return f"{', '.join(first)}{comma} {conjunction} {last}" if first else last


def sentence(text: str) -> str:
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", '."')) else text + "."
