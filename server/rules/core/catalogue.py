"""A game's cards by name, and their abilities and tokens by the keys that the log uses."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from events.changes import BY_HAND
from events.state import GameState
from events.values import DeckEntry, OracleCard, PrintedCard
from server.rules.core.keys import Keyed, card_of, keyed, without_size
from server.rules.core.model.abilities import Ability
from server.rules.core.model.card import Card, Face
from server.rules.core.model.node import Node
from server.rules.core.model.words import Words


class ByHand(NamedTuple):
    """How to make a card that is played by hand: from its text, or from no more than how it looked."""

    from_text: Callable[[OracleCard], Card]
    from_looks: Callable[[PrintedCard], Card]


def is_by_hand(card: Card) -> bool:
    return any(BY_HAND in face.traits.restrictions for face in card.faces)


class Catalogue:
    def __init__(
        self,
        find: Callable[[str], Card | None],
        compile: Callable[[OracleCard], Card] | None = None,
        state: GameState | None = None,
        *,
        by_hand: ByHand | None = None,
    ) -> None:
        self._find = find
        self._compile = compile
        self._state = state
        self._by_hand = by_hand
        self._cards: dict[str, Keyed] = {}
        self._arriving: Sequence[DeckEntry] = ()

    def of_game(self, state: GameState) -> "Catalogue":
        """The built-in cards, and those that the decks of this game carry."""
        return Catalogue(self._find, self._compile, state, by_hand=self._by_hand)

    def learn_from(self, other: "Catalogue") -> None:
        """For a copy of that one's game."""
        self._cards = dict(other._cards)

    def expect(self, deck: Sequence[DeckEntry]) -> None:
        """A deck's cards are described just before the state has the deck."""
        self._arriving = deck

    def card(self, key: str) -> Card | None:
        key, size = without_size(key)
        node = self._node(key)
        if not isinstance(node, Card):
            return None
        if size is None:
            return node
        (face,) = node.faces
        traits = replace(face.traits, power=size[0], toughness=size[1])
        return replace(node, faces=(replace(face, traits=traits),))

    def definition(self, key: str) -> Card:
        """What an object of the game is. A card or token that these rules lack is played by hand."""
        if card := self.card(key):
            return card
        assert self._state is not None
        printed = self._state.cards[key]
        if self._by_hand is not None:
            return self._by_hand.from_looks(printed)
        bare = (replace(face.traits, keywords=(), restrictions=(BY_HAND,)) for face in printed.faces)
        return Card(printed.name, tuple(map(Face, bare)))

    def ability(self, key: str) -> Ability | None:
        """None if the card no longer has it, which can happen to a game begun under other rules."""
        node = self._node(key)
        return node if isinstance(node, Ability) else None

    def key(self, node: Ability | Card) -> str:
        key: str = vars(node)["key"]
        return key

    def printed_on(self, ability: Ability) -> str:
        return card_of(self.key(ability))

    def text(self, ability: Ability) -> str:
        known = vars(ability)
        if "text_on_card" not in known:
            known["text_on_card"] = ability.describe(Words(known["holder"]))
        text: str = known["text_on_card"]
        return text

    def uses(self, history: Sequence[tuple[int, str]], source: int, ability: Ability) -> int:
        """How often a list of sources and keys, such as this turn's activations, has this source's ability."""
        # One whose cost an effect has changed stands for the printed one.
        printed = vars(ability).get("printed", ability)
        return sum(each == source and self.ability(key) is printed for each, key in history)

    def renamed(self, key: str) -> str:
        """Today's form of a key that the game stored under other rules."""
        return key if self._state is None else self._state.memory.renamed_keys.get(key, key)

    def nodes_of(self, name: str) -> Keyed:
        nodes = self._cards.get(name)
        if nodes is None:
            if (nodes := self._load(name)) is None:
                return {}
            self._cards[name] = nodes
        return nodes

    def oracle(self, name: str) -> OracleCard | None:
        return None if (entry := self._entry(name)) is None else entry.oracle

    def _entry(self, name: str) -> DeckEntry | None:
        """If decks have different texts for a name, the first seat's counts for everyone."""
        players = () if self._state is None else self._state.players
        entries = chain(*(part for player in players for part in (player.deck, player.sideboard)), self._arriving)
        return next((entry for entry in entries if entry.name == name and entry.oracle is not None), None)

    def _node(self, key: str) -> Node | None:
        key = self.renamed(key)
        return self.nodes_of(card_of(key)).get(key)

    def _load(self, name: str) -> Keyed | None:
        if self._compile is not None and (entry := self._entry(name)) and entry.oracle:
            return keyed((self._by_hand.from_text if entry.by_hand and self._by_hand else self._compile)(entry.oracle))
        card = self._find(name)
        return None if card is None else keyed(card)
