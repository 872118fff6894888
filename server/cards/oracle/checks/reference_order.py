"""Checks that an ability refers to nothing too soon, or too late."""

from server.cards.notation.effects.binding import Keeping, Noting
from server.cards.notation.effects.library_position import PutInLibrary
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.optional import Attempt, MayPay
from server.cards.notation.effects.sequencing import If, OneOf
from server.cards.notation.effects.stack import CounterIt
from server.cards.notation.objects.references import Remembered
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.values.amounts import PowerOf, ToughnessOf
from server.cards.oracle.parser.scope import require
from server.rules.core.model.card import Card
from server.rules.core.model.node import Node


def check_order(ability: Node) -> None:
    _visit(ability, {each.name for each in ability.walk(stop_at=Card) if isinstance(each, Keeping | Noting)})
    gone: set[Node] = set()
    for node in ability.walk(stop_at=Card):
        if isinstance(node, Put | PutInLibrary) and _targets_a_graveyard(node.subject):
            gone.add(node.subject)
        if isinstance(node, CounterIt):
            gone.add(node.subject)
        # 604.3: the card as it was and as it now is may differ in size, and the words can mean either.
        measured = node.subject if isinstance(node, PowerOf | ToughnessOf) else None
        require(measured not in gone, "it asks for the size of a card that has left a graveyard or the stack")


def _targets_a_graveyard(subject: Node) -> bool:
    return isinstance(subject, Targeted) and subject.objects is not None and subject.objects.zone == "graveyard"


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
