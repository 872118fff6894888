"""What shows that a static ability applied or that an instruction was carried out, of which the log says nothing.

A trial listens to the card's own nodes for as long as a game lasts, so the rules need no hooks.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, Final, NamedTuple

from msgspec.structs import force_setattr

from server.rules.core.model import rule_changes
from server.rules.core.model.abilities import Continuous, Replacement
from server.rules.core.model.casting_terms import Arrival, PaysWith
from server.rules.core.model.mana_abilities import ManaFlexibility, ManaReplacement
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect


class Sign(NamedTuple):
    """A call of the node's `method`, if `shows` accepts its result and arguments."""

    node: Node
    method: str
    shows: Callable[..., object] = lambda *_: True


def _yes(result: object, *_: object) -> object:
    return result


_QUESTIONS: Final[dict[type, str]] = {
    rule_changes.ActivationRestriction: "forbids",
    rule_changes.BlockRestriction: "forbids",
    rule_changes.CastPermission: "permits",
    rule_changes.CastRestriction: "forbids",
    rule_changes.CostChange: "change",
    rule_changes.CostOffer: "offer",
    rule_changes.EndsWithMoves: "moves",
    rule_changes.TopViewer: "covers",
    rule_changes.FlashPermission: "allows",
    rule_changes.HandRevealer: "reveals",
    rule_changes.TargetRestriction: "forbids",
    rule_changes.LandRestriction: "forbids",
    rule_changes.ActionRestriction: "forbids",
    rule_changes.TargetRequirement: "wanted",
    rule_changes.LandAllowance: "extra",
    ManaFlexibility: "covers",
    ManaReplacement: "instead",
    rule_changes.UntapsWithOthers: "permanents",
}


def sign_of(node: Node) -> Sign | None:
    """It goes by the kinds that the rules tell apart, so a new node has the sign of its kind."""
    match node:
        case Effect():
            return Sign(node, "run")
        case Continuous():
            return Sign(node, "modify")
        case Replacement():
            return Sign(node, "replace")
        case Arrival():
            return Sign(node, "amend")
        case PaysWith(aid):
            return Sign(aid, "pay", lambda _result, _ctx, picked: picked)
        case rule_changes.CostChange() if node.adjusts:
            return Sign(node, "adjustment", _yes)
        case rule_changes.HandLimit():
            return Sign(node, "limit", lambda result, _ctx, _seat, so_far: result != so_far)
    return next((Sign(node, method, _yes) for kind, method in _QUESTIONS.items() if isinstance(node, kind)), None)


@contextmanager
def listening(sign: Sign, tell: Callable[[], object]) -> Iterator[None]:
    with _speaker(sign.node) as node:
        method = getattr(node, sign.method)

        def overheard(*arguments: Any) -> object:
            result = method(*arguments)
            if sign.shows(result, *arguments):
                tell()
            return result

        vars(node)[sign.method] = overheard
        try:
            yield
        finally:
            del vars(node)[sign.method]


@contextmanager
def _speaker(node: Node) -> Iterator[Node]:
    """A continuous effect is heard through a modification. That is a copy, since another effect may have it too."""
    if not isinstance(node, Continuous):
        yield node
        return
    first, *rest = modifications = node.modifications
    force_setattr(node, "modifications", (own := copy(first), *rest))
    try:
        yield own
    finally:
        force_setattr(node, "modifications", modifications)
