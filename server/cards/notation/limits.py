"""Bounds on a number: "3 or less", "greater than its power"."""

from operator import eq, ge, gt, le, lt
from typing import Final, Literal

from server.cards.notation.english import figure
from server.rules.context import Context
from server.rules.model.node import Node, Words
from server.rules.model.parts import Number

Relation = Literal["<", "<=", "==", ">=", ">"]

_TESTS: Final = {"<": lt, "<=": le, "==": eq, ">=": ge, ">": gt}
_WORDS: Final = {"<": "less than", "<=": "at most", "==": "exactly", ">=": "at least", ">": "greater than"}


class Limit(Node, frozen=True):
    relation: Relation
    number: Number

    def admits(self, ctx: Context, value: int) -> bool:
        return bool(_TESTS[self.relation](value, ctx.number(self.number)))

    def describe(self, words: Words) -> str:
        return f"{_WORDS[self.relation]} {figure(self.number, words)}"
