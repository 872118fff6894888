"""700.2d, 702.47d: the same instructions a second time, with targets of their own."""

from __future__ import annotations

from typing import Any, TypeVar

from msgspec.structs import astuple

from server.rules.core.model.abilities import Ability
from server.rules.core.model.card import Card
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Target

N = TypeVar("N", bound=Node)


def with_own_targets(node: N) -> N:
    """The abilities and tokens within it stay the very same nodes, since the log knows them by their keys."""
    done: dict[Node, Node] = {}

    def rebuilt(value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(rebuilt, value))
        if not isinstance(value, Node) or isinstance(value, Ability | Card):
            return value
        if value not in done:
            aims = any(isinstance(each, Target) for each in value.walk(stop_at=Ability))
            done[value] = type(value)(*rebuilt(astuple(value))) if aims else value
        return done[value]

    result: N = rebuilt(node)
    return result
