"""Reads one line in every way that the grammar allows, and accepts it only if they all mean the same."""

import re
from copy import copy
from typing import Any, Final

from server.cards.oracle.parser.parsing import parse
from server.cards.oracle.parser.rewriting import shape
from server.cards.oracle.parser.scope import Scope, Unreadable

_SENTENCE: Final = re.compile(r'(?:[^."]|"[^"]*[^."]")*(?:\.|"[^"]*\."|$)')


class Stuck(Exception):
    def __init__(self, clause: str, reason: str, *, parsed: bool) -> None:
        self.clause, self.reason, self.parsed = clause, reason, parsed


def read(symbol: str, line: str, scope: Scope) -> tuple[Any, Scope]:
    """The line's meaning, and the scope after it. `scope` itself stays as it is."""
    try:
        phrases, stuck_in, words = parse(symbol, line)
    except Unreadable as refusal:
        raise Stuck(line, str(refusal), parsed=False) from None
    if not phrases:
        sentences = [each.strip() for each in _SENTENCE.findall(line) if each] or [line]
        raise Stuck(
            sentences[min(max(stuck_in, 0), len(sentences) - 1)], f'the grammar stops at "{words}"', parsed=False
        )
    readings: dict[object, tuple[Any, Scope]] = {}
    reason, weakness = "", 0
    for phrase in sorted(phrases, key=lambda each: each.weakness):
        if readings and phrase.weakness > weakness:
            break
        tried, weakness = copy(scope), phrase.weakness
        try:
            meaning = phrase.read(tried)
        except Unreadable as refusal:
            reason = reason or str(refusal)
        else:
            readings.setdefault(shape((meaning, tried.steps)) if len(phrases) > 1 else None, (meaning, tried))
    if len(readings) != 1:
        raise Stuck(line, "it can be read in two ways" if readings else reason, parsed=True)
    return next(iter(readings.values()))
