"""Changing and comparing trees of the notation, in which one node may stand in several places."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from msgspec.structs import astuple

from server.cards.notation.effects.sequencing import Steps, steps
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Target

T = TypeVar("T")


class Rewriter:
    """Gives each node to `change`, children first. What was shared stays shared."""

    def __init__(self, change: Callable[[Node], Node]) -> None:
        self._change = change
        self._done: dict[Node, Node] = {}

    def __call__(self, value: T) -> T:
        result: Any = value
        if type(result) is tuple:
            items = tuple(self(each) for each in result)
            result = value if all(new is old for new, old in zip(items, result, strict=True)) else items
        elif isinstance(value, Node):
            if value not in self._done:
                old = astuple(value)
                new = self(old)
                rebuilt = (
                    value
                    if new is old
                    else steps(*new[0])
                    if type(value) is Steps
                    else type(value)(**dict(zip(value.__struct_fields__, new, strict=True)))
                )
                self._done[value] = self._change(rebuilt)
            result = self._done[value]
        return result  # type: ignore[no-any-return]


def swapping(old: Node, new: Node) -> Rewriter:
    return Rewriter(lambda node: new if node is old else node)


def shape(value: object, targets: dict[Target, int] | None = None) -> Hashable:
    """Equal for two trees that say the same, and use the same targets in the same places."""
    targets = {} if targets is None else targets
    if isinstance(value, Node):
        number = targets.setdefault(value, len(targets)) if isinstance(value, Target) else None
        return type(value), number, shape(astuple(value), targets)
    if isinstance(value, tuple | list):
        return tuple(shape(each, targets) for each in value)
    assert isinstance(value, Hashable)
    return value
