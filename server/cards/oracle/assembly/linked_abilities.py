"""607.2a: ties "the exiled card" to the ability of the same face that exiles it."""

from msgspec.structs import replace

from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.exiled_while import ExileWhileHere
from server.cards.notation.effects.library import DigUntil
from server.cards.notation.effects.moves import Put
from server.cards.notation.objects.references import SELF
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.unsupported import Unsupported
from server.rules.core.model.abilities import Ability, Replacement
from server.rules.core.model.costs import CostPart
from server.rules.core.model.node import Node, Words


def link_exiles(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    nodes = {node for ability in abilities for node in ability.walk()}
    if not any(isinstance(node, ExiledWithThis) for node in nodes):
        return abilities
    if not any(map(_exiles, nodes)) or any(map(_exiles_unmarked, nodes)):
        raise Unsupported("exiled cards that cannot be traced to the ability that exiled them")
    return Rewriter(lambda node: replace(node, linked=True) if _exiles(node) else node)(abilities)


def _exiles(node: Node) -> bool:
    return isinstance(node, Put) and node.zone == "exile" and node.subject is not SELF


def _exiles_unmarked(node: Node) -> bool:
    if isinstance(node, CostPart) and node.spends_source:
        return False
    suspect = isinstance(node, CostPart | Replacement | DigUntil | ExileWhileHere)
    return suspect and "exile" in node.describe(Words("")).lower()
