"""The grammar's rules, and the patterns that they are written in.

    draw(s)          a word, with or without an ending
    (a|an)  [then]   alternatives, and something optional; neither reaches the builder
    <group>          a phrase of another symbol; the builder gets its meaning, or None if it was optional and absent
    <&action>        the same, but as a `Phrase` that the builder reads when it has set up the scope
    <:tap|untap>     alternatives, of which the builder gets the one that stood there
    <#number>        one token of a class in `tokens`; the builder gets its text

No symbol may begin with itself.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any, Final, NamedTuple, TypeVar

from server.cards.oracle.parser.tokens import split

Builder = Callable[..., Any]
B = TypeVar("B", bound=Builder)

_PIECE: Final = re.compile(r"<[^>]+>|[^\s<\[\]()|]+(?:\([a-z]+\))?|[\[\]()|]")


class Slot(NamedTuple):
    """One argument of a builder: the next child of the tree, read now or `later`, or else a `constant`."""

    child: bool
    later: bool = False
    constant: str | None = None


class Rule(NamedTuple):
    """A `weak` rule gives way to any reading that does without it."""

    symbol: str
    pattern: str
    build: Builder
    slots: tuple[Slot, ...]
    weak: bool


@dataclass(slots=True)
class Branch:
    """The rules of one symbol, merged where they begin alike."""

    words: dict[str, Branch] = field(default_factory=dict)
    symbols: dict[str, Branch] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)


SYMBOLS: Final[dict[str, Branch]] = {}

# One way through a pattern: the words and <symbols> to match, and the builder's arguments.
_Path = tuple[tuple[str, ...], tuple[Slot, ...]]


def rule(symbol: str, *patterns: str, weak: bool = False) -> Callable[[B], B]:
    """Adds patterns to a symbol. The builder gets the scope, then what the pattern captures, in order."""

    def add(build: B) -> B:
        for pattern in patterns:
            for steps, slots in _alternatives(iter(_PIECE.findall(pattern))):
                branch = SYMBOLS.setdefault(symbol, Branch())
                for step in steps:
                    table = branch.symbols if step.startswith("<") else branch.words
                    branch = table.setdefault(step.strip("<>"), Branch())
                branch.rules.append(Rule(symbol, pattern, build, slots, weak))
        return build

    return add


def meanings(symbol: str, table: Mapping[str, object]) -> None:
    """Adds patterns that capture nothing and always mean the same."""
    for pattern, meaning in table.items():
        rule(symbol, pattern)(lambda _, meaning=meaning: meaning)


def same(symbol: str, *patterns: str) -> None:
    """Adds patterns that mean just what their one capture means."""
    rule(symbol, *patterns)(lambda _, meaning: meaning)


def listing(symbol: str, item: str, conjunction: str) -> None:
    """Defines `symbol` as a tuple of two or more: "a or b", "a, b, or c"."""
    rest = f"{symbol}_rest"
    rule(symbol, f"<{item}> {conjunction} <{item}>")(lambda _, first, last: (first, last))
    rule(rest, f"<{item}> , {conjunction} <{item}>")(lambda _, first, last: (first, last))
    for each in (symbol, rest):
        rule(each, f"<{item}> , <{rest}>")(lambda _, first, others: (first, *others))


def _alternatives(pieces: Iterator[str]) -> list[_Path]:
    """Reads up to the bracket that closes this group."""
    done: list[_Path] = []
    paths: list[_Path] = [((), ())]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            done, paths = done + paths, [((), ())]
        else:
            paths = [(a + c, b + d) for (a, b), (c, d) in product(paths, _paths(piece, pieces))]
    return done + paths


def _paths(piece: str, pieces: Iterator[str]) -> list[_Path]:
    if piece == "(":
        return _alternatives(pieces)
    if piece == "[":
        inner = _alternatives(pieces)
        return [*inner, ((), (Slot(False),) * len(inner[0][1]))]
    if piece.startswith("<:"):
        return [(_words(each), (Slot(False, constant=each),)) for each in piece[2:-1].split("|")]
    if piece.startswith("<#"):
        return [((piece[1:-1],), (Slot(True),))]
    if piece.startswith("<"):
        return [((piece.replace("&", ""),), (Slot(True, "&" in piece),))]
    stem, _, ending = piece.removesuffix(")").partition("(")
    return [(_words(each), ()) for each in dict.fromkeys((stem, stem + ending))]


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in split(text))
