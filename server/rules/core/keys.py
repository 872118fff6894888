"""The keys by which a log names abilities and tokens.

`Staggershock#triggered1~5f0c92ab` is the card, the kind of node, its place among those of that kind, and a digest of
all that it does. So a key finds the ability that it was made for, or nothing. Rules version 1 stored no digest.
"""

import re
from collections import Counter
from copy import deepcopy
from functools import lru_cache
from hashlib import blake2s
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from server.rules.core.model.abilities import Ability, Activated, Continuous, Replacement, Triggered
from server.rules.core.model.card import Card, Face
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Modification, Target
from server.rules.core.model.words import GRANTEE

_KINDS: tuple[tuple[type[Node], str], ...] = (
    (Card, "token"),
    (Triggered, "triggered"),
    (Activated, "activated"),
    (Continuous, "continuous"),
    (Replacement, "replacement"),
    (Ability, "static"),
)
_KEY: Final = re.compile(rf"(.+)#({'|'.join(kind for _, kind in _KINDS)})(\d+)(?:~([0-9a-f]+))?")
_SIZED: Final = re.compile(r"(.+#token[^@]+)@(-?\d+)/(-?\d+)")
_CARDS_KEPT: Final = 4096

Keyed = dict[str, Node]


class Key(NamedTuple):
    card: str
    kind: str
    place: str
    digest: str | None


def parse_key(key: str) -> Key | None:
    found = _KEY.fullmatch(key)
    return None if found is None else Key(*found.groups())


def card_of(key: str) -> str:
    """A card's own key is its name."""
    return key.rpartition("#")[0] or key


def without_size(key: str) -> tuple[str, tuple[int, int] | None]:
    """A token whose size is set as it is created has that after its key, as in `@3/4`."""
    sized = _SIZED.fullmatch(key)
    return (key, None) if sized is None else (sized[1], (int(sized[2]), int(sized[3])))


def digest(node: Node) -> str:
    """Equal in every process for nodes that are built alike, wherever their classes are defined."""
    return blake2s(_spelled_out(node, {}).encode(), digest_size=4).hexdigest()


def built_alike(one: Node, other: Node) -> bool:
    """A game plays copies of its cards, so there `is` and `==` never find a node to be a shared constant."""
    return type(one) is type(other) and _spelled_out(one, {}) == _spelled_out(other, {})


def _spelled_out(value: object, targets: dict[Target, int]) -> str:
    if isinstance(value, Struct):
        # One target node, used twice, is one target.
        number = targets.setdefault(value, len(targets)) if isinstance(value, Target) else ""
        # Empty fields are left out, so that a node can gain one and keep its digest.
        given = ((name, each) for name, each in sorted(asdict(value).items()) if each or type(each) is int)
        fields = ",".join(f"{name}={_spelled_out(each, targets)}" for name, each in given)
        return f"{type(value).__name__}{number}({fields})"
    if isinstance(value, tuple):
        return f"[{','.join(_spelled_out(each, targets) for each in value)}]"
    if isinstance(value, frozenset):
        return f"[{','.join(sorted(_spelled_out(each, targets) for each in value))}]"
    assert value is None or isinstance(value, str | int), value
    return ascii(value)


@lru_cache(maxsize=_CARDS_KEPT)
def keyed(shared: Card) -> Keyed:
    """A copy of the card and its nodes, each of which knows its `key` and what its `holder` calls itself."""
    # Cards share nodes such as a keyword, and each node must have one key.
    card = deepcopy(shared)
    vars(card)["key"] = card.name
    nodes: Keyed = {card.name: card}
    counts: Counter[str] = Counter()

    def register(node: Node, holder: str) -> None:
        kind = next((name for base, name in _KINDS if isinstance(node, base)), None)
        if kind is not None and "key" not in vars(node):
            counts[kind] += 1
            key = f"{card.name}#{kind}{counts[kind]}~{digest(node)}"
            nodes[key] = node
            vars(node).update(key=key, holder=holder)
        if isinstance(node, Face):
            holder = node.words().itself
        for child in node.children():
            register(child, GRANTEE if isinstance(node, Modification) else holder)

    for face in card.faces:
        register(face, "")
    return nodes
