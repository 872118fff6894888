"""709.5: the five faces of a Room, in the order that `rules/actions/card_types/rooms` has them."""

from msgspec.structs import replace

from server.cards.keywords.doors import PayToUnlock
from server.cards.notation.building import split_card
from server.cards.oracle.unsupported import Unsupported
from server.rules.actions.card_types.rooms import DOORS
from server.rules.core.model.card import Card, Face
from server.rules.core.model.costs import Cost


def room(left: Face, right: Face) -> Card:
    halves = (left, right)
    if any(half.own_terms or "{X}" in half.traits.mana_cost for half in halves):
        raise Unsupported("a door that changes how it is cast or enters")
    card = split_card(left, right)
    whole = replace(card.faces[0].traits, subtypes=left.traits.subtypes)
    to_left, to_right = (
        PayToUnlock(door, half.traits.name, Cost(half.traits.mana_cost))
        for door, half in zip(DOORS, halves, strict=True)
    )
    faces = (
        Face(whole),
        Face(left.traits, (*left.abilities, to_right)),
        Face(right.traits, (*right.abilities, to_left)),
        Face(whole, left.abilities + right.abilities),
        Face(replace(whole, name="", mana_cost="", colors=""), (to_left, to_right)),
    )
    return Card(card.name, faces, "room")
