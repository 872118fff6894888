"""A game's cards by name, and their abilities and tokens by the stable keys that the log uses."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import lru_cache
from itertools import chain
from typing import Final

from msgspec.structs import replace

from events.state import GameState
from events.values import DeckEntry, OracleCard
from server.rules.core.model.abilities import Ability, Activated, Continuous, Replacement, Triggered
from server.rules.core.model.card import Card, Face
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Modification
from server.rules.core.model.words import GRANTEE, Words

# A key counts within its kind, so a corrected card keeps the keys of the kinds that the correction leaves alone.
_KINDS: tuple[tuple[type[Node], str], ...] = (
    (Card, "token"),
    (Triggered, "triggered"),
    (Activated, "activated"),
    (Continuous, "continuous"),
    (Replacement, "replacement"),
    (Ability, "static"),
)
_SIZED: Final = re.compile(r"(.+#token\d+)@(-?\d+)/(-?\d+)")
_CARDS_KEPT: Final = 4096

Keyed = dict[str, Node]


class Catalogue:
    """Keys look like `Staggershock#triggered1`: the card, and the place among its nodes of that kind."""

    def __init__(
        self,
        find: Callable[[str], Card | None],
        compile: Callable[[OracleCard], Card] | None = None,
        state: GameState | None = None,
    ) -> None:
        self._find = find
        self._compile = compile
        self._state = state
        self._cards: dict[str, Keyed] = {}
        self._arriving: Sequence[DeckEntry] = ()

    def of_game(self, state: GameState) -> "Catalogue":
        """The built-in cards, and those that the decks of this game carry."""
        return Catalogue(self._find, self._compile, state)

    def expect(self, deck: Sequence[DeckEntry]) -> None:
        """A deck's cards are described just before the state has the deck."""
        self._arriving = deck

    def card(self, key: str) -> Card | None:
        """A token whose size is set as it is created has a key like `Card#token1@3/4`."""
        sized = _SIZED.fullmatch(key)
        node = self._node(sized[1] if sized else key)
        if not isinstance(node, Card):
            return None
        if sized is None:
            return node
        (face,) = node.faces
        traits = replace(face.traits, power=int(sized[2]), toughness=int(sized[3]))
        return replace(node, faces=(replace(face, traits=traits),))

    def ability(self, key: str) -> Ability | None:
        """None if the card no longer has it, which can happen to a game begun under other rules."""
        node = self._node(key)
        return node if isinstance(node, Ability) else None

    def key(self, node: Ability | Card) -> str:
        key: str = vars(node)["key"]
        return key

    def printed_on(self, ability: Ability) -> str:
        return self.key(ability).rpartition("#")[0]

    def text(self, ability: Ability) -> str:
        known = vars(ability)
        if "text_on_card" not in known:
            known["text_on_card"] = ability.describe(Words(known["holder"]))
        text: str = known["text_on_card"]
        return text

    def _node(self, key: str) -> Node | None:
        name = key.rpartition("#")[0] or key
        nodes = self._cards.get(name)
        if nodes is None:
            if (nodes := self._load(name)) is None:
                return None
            self._cards[name] = nodes
        return nodes.get(key)

    def _load(self, name: str) -> Keyed | None:
        if self._state is not None and self._compile is not None:
            # If decks have different texts for a name, the first seat's counts for everyone.
            decks = (part for player in self._state.players for part in (player.deck, player.sideboard))
            for entry in chain(*decks, self._arriving):
                if entry.name == name and entry.oracle is not None:
                    return _keyed(self._compile(entry.oracle))
        card = self._find(name)
        return None if card is None else _keyed(card)


@lru_cache(maxsize=_CARDS_KEPT)
def _keyed(shared: Card) -> Keyed:
    # Cards share nodes such as a keyword, and each node must have one key.
    card = deepcopy(shared)
    vars(card)["key"] = card.name
    nodes: Keyed = {card.name: card}
    counts: Counter[str] = Counter()

    def register(node: Node, holder: str) -> None:
        kind = next((name for base, name in _KINDS if isinstance(node, base)), None)
        if kind is not None and "key" not in vars(node):
            counts[kind] += 1
            key = f"{card.name}#{kind}{counts[kind]}"
            nodes[key] = node
            vars(node).update(key=key, holder=holder)
        if isinstance(node, Face):
            holder = node.words().itself
        for child in node.children():
            register(child, GRANTEE if isinstance(node, Modification) else holder)

    for face in card.faces:
        register(face, "")
    return nodes
