"""Checks that nothing in an ability is referred to before the step that names it has run."""

from server.cards.notation.binding import Keeping, Noting
from server.cards.notation.flow import Attempt, If, MayPay, OneOf
from server.cards.notation.references import Remembered
from server.cards.oracle.scope import require
from server.rules.model.card import Card
from server.rules.model.node import Node


def check_order(ability: Node) -> None:
    _visit(ability, {each.name for each in ability.walk(stop_at=Card) if isinstance(each, Keeping | Noting)})


def _visit(node: Node, unbound: set[str]) -> set[str]:
    """Returns the names that are still unbound after it."""
    if not unbound or isinstance(node, Card):
        return unbound
    require(not (isinstance(node, Remembered) and node.name in unbound), "it refers to something not yet done")
    if isinstance(node, Noting):
        return _visit(node.effect, unbound - {node.name})
    branches = _branches(node)
    for child in node.children():
        if child not in branches:
            unbound = _visit(child, unbound)
    unbound = unbound.intersection(*[_visit(each, unbound) for each in branches])
    return unbound - {node.name} if isinstance(node, Keeping) else unbound


def _branches(node: Node) -> tuple[Node, ...]:
    """The parts of which only one runs."""
    if isinstance(node, If | Attempt | MayPay):
        return tuple(each for each in (node.then, node.otherwise) if each is not None)
    return node.effects if isinstance(node, OneOf) else ()
