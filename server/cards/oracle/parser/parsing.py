"""Finds every way in which the grammar can read a line."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any, Final, NamedTuple

from server.cards.oracle.parser.patterns import SYMBOLS, Branch, Rule
from server.cards.oracle.parser.scope import Scope, Unreadable
from server.cards.oracle.parser.tokens import Token, tokenize

# The longest line of a real card needs a small part of this. It keeps made-up text from taking for ever.
_MOST_PHRASES: Final = 30_000
_MOST_TOKENS: Final = 250


class Phrase(NamedTuple):
    """A stretch of words under one rule. `weakness` counts the weak rules in it."""

    rule: Rule
    children: tuple[Phrase | str, ...]
    first_word: str
    weakness: int

    def read(self, scope: Scope) -> Any:
        """Builds its meaning, from left to right, so that each part finds what was mentioned before it."""
        children, arguments = iter(self.children), list[object]()
        for slot in self.rule.slots:
            if not slot.child:
                arguments.append(slot.constant)
            else:
                child = next(children)
                arguments.append(child if slot.later or isinstance(child, str) else child.read(scope))
        return self.rule.build(scope, *arguments)


class Parse(NamedTuple):
    """`stuck_in` is the number of the sentence past which no reading got, and `stuck_at` the words there."""

    phrases: tuple[Phrase, ...]
    stuck_in: int
    stuck_at: str


@lru_cache(maxsize=2048)
def parse(symbol: str, line: str) -> Parse:
    tokens = tokenize(line)
    if len(tokens) > _MOST_TOKENS:
        raise Unreadable("it is too long")
    chart = _Chart(tokens)
    phrases = tuple(phrase for end, phrase in chart.phrases(symbol, 0) if end == len(tokens))
    read = [token.text for token in tokens[: chart.furthest]]
    words = " ".join(token.text for token in tokens[max(0, chart.furthest - 1) : chart.furthest + 2])
    return Parse(phrases, read.count(".") - read.count("”"), words)


class _Chart:
    def __init__(self, tokens: tuple[Token, ...]) -> None:
        self._tokens = (*tokens, Token("", ()))
        self._beginnings = _beginnings()
        self._found: dict[tuple[str, int], list[tuple[int, Phrase]]] = {}
        self._made = 0
        self.furthest = 0

    def phrases(self, symbol: str, start: int) -> list[tuple[int, Phrase]]:
        found = self._found.get((symbol, start))
        if found is None:
            found = []
            self._follow(SYMBOLS[symbol], start, start, (), 0, found)
            self._found[symbol, start] = found
        return found

    def _follow(
        self,
        branch: Branch,
        start: int,
        at: int,
        children: tuple[Phrase | str, ...],
        weakness: int,
        found: list[tuple[int, Phrase]],
    ) -> None:
        if at > self.furthest:
            self.furthest = at
        for rule in branch.rules:
            found.append((at, Phrase(rule, children, self._tokens[start].keys[0], weakness + rule.weak)))
            self._made += 1
            if self._made > _MOST_PHRASES:
                raise Unreadable("it has too many readings")
        text, keys = self._tokens[at]
        for key in keys:
            if key in branch.words:
                captured = (*children, text) if key[0] == "#" else children
                self._follow(branch.words[key], start, at + 1, captured, weakness, found)
        for symbol, after in branch.symbols.items():
            if not self._beginnings[symbol].isdisjoint(keys):
                for end, phrase in self.phrases(symbol, at):
                    self._follow(after, start, end, (*children, phrase), weakness + phrase.weakness, found)


@cache
def _beginnings() -> dict[str, frozenset[str]]:
    """The words with which each symbol can begin. The grammar must be loaded by now."""

    @cache
    def first(symbol: str) -> frozenset[str]:
        branch = SYMBOLS[symbol]
        return frozenset(branch.words).union(*map(first, branch.symbols))

    return {symbol: first(symbol) for symbol in SYMBOLS}
