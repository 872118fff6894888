"""Bounds on a number: "3 or less", "greater than its power"."""

from operator import eq, ge, gt, le, lt
from typing import ClassVar, Final, Literal

from server.cards.notation.words.english import figure
from server.rules.core.context import Context
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Number
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, spelled

Relation = Literal["<", "<=", "==", ">=", ">"]

_TESTS: Final = {"<": lt, "<=": le, "==": eq, ">=": ge, ">": gt}
_WORDS: Final = {
    "<": "less than",
    "<=": "less than or equal to",
    "==": "equal to",
    ">=": "greater than or equal to",
    ">": "greater than",
}
_OPPOSITES: Final[dict[Relation, Relation]] = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}
_OF_A_FIGURE: Final = {"<=": "{} or less", "==": "{}", ">=": "{} or greater"}
_OF_THINGS: Final = {
    "<": "fewer than {}",
    "<=": "{} or fewer",
    "==": "exactly {}",
    ">=": "{} or more",
    ">": "more than {}",
}


class Limit(Node, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    relation: Relation
    number: Number

    def admits(self, ctx: Context, value: int) -> bool:
        return bool(_TESTS[self.relation](value, ctx.number(self.number)))

    def describe(self, words: Words) -> str:
        number = figure(self.number, words)
        if " " not in number and self.relation in _OF_A_FIGURE:
            return _OF_A_FIGURE[self.relation].format(number)
        return f"{_WORDS[self.relation]} {number}"

    def quantity(self) -> str | None:
        """As it stands before a plural noun: "three or more", "no". Only a fixed number has such words."""
        if not isinstance(self.number, int):
            return None
        if (self.relation, self.number) in (("==", 0), ("<=", 0), ("<", 1)):
            return "no"
        return _OF_THINGS[self.relation].format(spelled(self.number))

    def opposite(self) -> "Limit | None":
        relation = _OPPOSITES.get(self.relation)
        return None if relation is None else Limit(relation, self.number)
