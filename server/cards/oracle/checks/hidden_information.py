"""Keeps an ability from giving away, by what it does or asks, a card that only one player has seen."""

from typing import TypeVar

from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import MayIfSecretly, Unseen
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.references import Remembered
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.parser.scope import require
from server.rules.core.model.node import Node

N = TypeVar("N", bound=Node)


def keep_secrets(ability: N) -> N:
    if not _tells(ability):
        return ability
    ability = Rewriter(_always_ask)(ability)
    require(not _tells(ability), "it asks about a card that may not be known")
    return ability


def _tells(node: Node) -> bool:
    return any(isinstance(each, Unseen) for each in node.walk())


def _always_ask(node: Node) -> Node:
    if not (isinstance(node, If) and node.otherwise is None and _tells(node.condition)):
        return node
    if not isinstance(node.then, May) or node.then.otherwise is not None:
        return node
    seen = Rewriter(lambda each: Remembered(each.name, each.phrase) if isinstance(each, Unseen) else each)
    return MayIfSecretly(seen(node.condition), node.then)
