"""103.2b, 702.139: revealing a companion. Its player gets its name as a mark, and an object that can fetch it."""

from collections.abc import Sequence
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from server.rules.actions.sideboard import set_aside
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Ability, Scope
from server.rules.core.model.card import Card
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.node import Node

COMPANION: Final = Mark("companion", str)


class DeckCondition(Node, frozen=True):
    def holds(self, deck: Sequence[Characteristics], least_cards: int) -> bool:
        raise NotImplementedError


class Companion(Ability, frozen=True):
    condition: DeckCondition
    carrier: Card

    @property
    def scope(self) -> Scope:
        return "outside"


def companion_of(game: Game, card: GameObject) -> Companion | None:
    parts = game.face(card).characteristics.parts
    return next((each for each in parts if isinstance(each, Companion)), None)


def possible_companions(game: Game, seat: int) -> list[GameObject]:
    """702.139b: the starting deck still has its commander."""
    found = [(card, ability) for card in set_aside(game, seat) if (ability := companion_of(game, card))]
    entries = game.state.players[seat].deck if found else ()
    deck = [game.definition(each.name).faces[0].characteristics for each in entries for _ in range(each.count)]
    return [card for card, ability in found if ability.condition.holds(deck, game.variant.least_cards)]


def reveal_companion(game: Game, card: GameObject) -> None:
    seat, ability = card.owner, companion_of(game, card)
    assert ability is not None
    game.describe(card.definition)
    COMPANION.set(game, seat, card.card)
    game.describe(carrier := game.catalogue.key(ability.carrier))
    game.emit(ev.EmblemCreated(game.next_id, ability.carrier.name, carrier, seat))
