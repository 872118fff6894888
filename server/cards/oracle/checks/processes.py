"""Marks out what "repeat this process" repeats."""

from itertools import pairwise
from typing import TypeGuard, TypeVar

from msgspec.structs import replace

from server.cards.notation.effects.binding import Keeping, Picked
from server.cards.notation.effects.optional import Unless
from server.cards.notation.effects.repeating.processes import Again, Process
from server.cards.notation.effects.sequencing import parts_of, steps
from server.cards.notation.objects.references import Remembered
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.parser.scope import require
from server.rules.core.model.abilities import Ability, Resolving
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect, Modal

N = TypeVar("N", bound=Node)


def close_processes(ability: N) -> N:
    if not any(isinstance(each, Again) for each in ability.walk()):
        return ability
    return Rewriter(lambda node: replace(node, effect=_closed(node.effect)) if _is_open(node) else node)(ability)


def _has(node: Node, kind: type[Node]) -> bool:
    return any(isinstance(each, kind) for each in node.walk(stop_at=Ability))


def _is_open(node: Node) -> TypeGuard[Resolving]:
    return isinstance(node, Resolving) and _has(node.effect, Again) and not _has(node.effect, Process)


def _closed(effect: Effect) -> Effect:
    parts = parts_of(effect)
    first, *others = (place for place, part in enumerate(parts) if _has(part, Again))
    require(not others and not _has(effect, Modal), "it is unclear what the process is")
    clauses = (node for node in effect.walk() if isinstance(node, Effect) and node is not effect)
    pairs = (pair for node in clauses for pair in pairwise(parts_of(node)))
    require(
        not any(isinstance(a, Unless) and isinstance(b, Again) for a, b in pairs), "repeating may be part of the price"
    )
    process, rest = steps(*parts[: first + 1]), parts[first + 1 :]
    bound = {each.name for each in process.walk() if isinstance(each, Keeping | Picked)}
    used = {each.name for part in rest for each in part.walk() if isinstance(each, Remembered | Picked)}
    require(bound.isdisjoint(used), "only the last round would be remembered")
    return steps(Process(process), *rest)
