"""The cards of a scenario: those that are built in, those that it defines, and imported ones."""

from collections.abc import Iterable, Iterator
from functools import cache

import msgspec

from events.choices import name_pick
from events.values import DeckEntry, OracleCard
from server.cards.imported.scryfall import ScryfallCard, oracle_card
from server.cards.names import NO_CARDS, OracleIndex, OracleLookup, plain, pool_names
from server.cards.notation.effects.faces.copies import SetName
from server.cards.oracle import Unsupported, compile_card, compile_carried
from server.cards.pool import POOL
from server.rules.actions.naming import nameable_faces
from server.rules.core.catalogue import is_by_hand
from server.rules.core.model.card import Card
from server.rules.core.subtypes import SUBTYPES
from server.scenarios.errors import UnusableScenario
from server.scenarios.schema import Defined


class ScenarioCards:
    """`carried` has the text of each card that is defined, or was imported and has been asked for."""

    def __init__(
        self, defined: Iterable[OracleCard] = (), imported: OracleLookup = NO_CARDS, by_hand: bool = False
    ) -> None:
        self._by_hand = by_hand
        self.carried = {each.name: each for each in defined}
        self._defined = OracleIndex(self.carried.values())
        self._imported = imported

    def card(self, name: str) -> Card:
        if card := pool_names().find(name):
            return card
        oracle = self._defined.find(name) or self._imported.find(name)
        if oracle is None:
            raise self.unknown(name)
        if not _is_english(name, oracle):
            raise UnusableScenario(f'write "{name}" in English: {oracle.name}.')
        return _compiled(self.carried.setdefault(oracle.name, oracle), self._by_hand)

    def name_pick(self, name: str) -> str | None:
        """201.4: any card can be named, supported or not."""
        if card := pool_names().find(name):
            faces = nameable_faces(card.printed)
        else:
            oracle = self._defined.find(name) or self._imported.find(name)
            faces = {face.name: face.type_line for face in oracle.faces} if oracle else {}
        return next((name_pick(face, types) for face, types in faces.items() if plain(face) == plain(name)), None)

    def entry(self, name: str, count: int) -> DeckEntry:
        oracle = self.carried.get(name)
        return DeckEntry(name, count, oracle, by_hand=oracle is not None and is_by_hand(compile_carried(oracle)))

    def knows(self, name: str) -> bool:
        """Whether a card or a token goes by the name."""
        own = _names(_compiled(each, self._by_hand) for each in self.carried.values())
        # Any token can be made by hand.
        made = set(name.split()) <= SUBTYPES and name not in self.carried
        return (made and self._by_hand) or plain(name) in _pool_names() or plain(name) in own or self._is_imported(name)

    def _is_imported(self, name: str) -> bool:
        oracle = self._imported.find(name)
        return oracle is not None and _is_english(name, oracle)

    def unknown(self, name: str) -> UnusableScenario:
        if any(name in full.split(", ") for full in (*POOL, *self.carried)):
            hint = " Put a name that has a comma in quotes."
        else:
            hint = self._defined.hint(name) or pool_names().hint(name) or self._imported.hint(name)
        return UnusableScenario(f'no supported card is named "{name}".{hint}')


def defined_cards(written: Iterable[Defined], by_hand: bool = False) -> list[OracleCard]:
    cards: dict[str, OracleCard] = {}
    for oracle in map(_oracle, written):
        for name in dict.fromkeys((oracle.name, *(face.name for face in oracle.faces))):
            if pool_names().find(name) or plain(name) in cards:
                raise UnusableScenario(f'there is already a card named "{name}".')
            cards[plain(name)] = oracle
        if not all(face.type_line for face in oracle.faces):
            raise UnusableScenario(f"{oracle.name} needs a `type_line` for each face.")
        _compiled(oracle, by_hand)
    return list(dict.fromkeys(cards.values()))


def _oracle(written: Defined) -> OracleCard:
    fields = msgspec.to_builtins(written)
    # YAML reads a power of 2 as a number, and Scryfall writes it as text.
    for face in (fields, *fields["card_faces"]):
        face.update({key: str(value) for key, value in face.items() if isinstance(value, int)})
    return oracle_card(msgspec.convert(fields, ScryfallCard))


def _is_english(name: str, oracle: OracleCard) -> bool:
    return plain(name) in map(plain, (oracle.name, *(face.name for face in oracle.faces)))


def _compiled(oracle: OracleCard, by_hand: bool) -> Card:
    try:
        return compile_carried(oracle) if by_hand else compile_card(oracle)
    except Unsupported as reason:
        raise UnusableScenario(reason.about(oracle.name)) from None


@cache
def _pool_names() -> frozenset[str]:
    return frozenset(_names(POOL.values()))


def _names(cards: Iterable[Card]) -> Iterator[str]:
    """Those of cards and their tokens, and the subtypes that a token, or a token copy of a card, goes by."""
    for card in (node for each in cards for node in each.walk() if isinstance(node, Card)):
        traits = [face.traits for face in card.faces]
        names = (card.name, *(each.name for each in traits), *(" ".join(each.subtypes) for each in traits))
        yield from (plain(name) for name in names if name)
        yield from (plain(each.name) for each in card.walk() if isinstance(each, SetName))
