"""An upgrade never strands a game: a card that the rules can no longer play stays in it, and says so."""

from msgspec.structs import replace

from events.values import Traits
from server.rules.core.model.abilities import Ability
from server.rules.core.model.card import Card, Face
from server.rules.core.model.words import Words


class _Withdrawn(Ability, frozen=True):
    def describe(self, words: Words) -> str:
        return "This card is no longer supported, and plays without its abilities."


def without_abilities(traits: Traits) -> Face:
    return Face(replace(traits, keywords=(), restrictions=()), (_Withdrawn(),))


def is_withdrawn(card: Card) -> bool:
    return any(isinstance(each, _Withdrawn) for face in card.faces for each in face.abilities)
