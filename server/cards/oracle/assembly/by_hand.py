"""Any card at all, to be played by hand. It keeps its faces, and what the rules do for its layout."""

from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from events.values import OracleCard, OracleFace, Traits
from server.cards.by_hand.faces import by_hand_face
from server.cards.keywords.adventure import GoesOnAnAdventure, ReturnsFromAnAdventure, ShuffledAway
from server.cards.notation.building import split_card, transforming_card
from server.cards.oracle.assembly.faces import traits_of
from server.cards.oracle.assembly.rooms import room
from server.cards.oracle.unsupported import Unsupported
from server.rules.actions.card_types.battles import EntersWithDefense
from server.rules.core.mana_symbols import parse_mana
from server.rules.core.model.card import Card, Face
from server.rules.core.model.characteristics import PERMANENT_TYPES

_TYPES: Final = PERMANENT_TYPES | {"Instant", "Kindred", "Sorcery"}


def by_hand_card(oracle: OracleCard) -> Card:
    faces = [_face(each) for each in oracle.faces]
    if len(faces) == 2:
        return replace(_two_faced(oracle, *faces), name=oracle.name)
    # In a game that an upgrade finds under way, a spell or permanent may be on a face that the compiler added.
    has_added_face = oracle.layout in ("prototype", "mutate") or oracle.faces[0].text.startswith("Bestow")
    return Card(oracle.name, tuple(faces * 2 if has_added_face else faces))


def _two_faced(oracle: OracleCard, first: Face, second: Face) -> Card:
    match oracle.layout:
        case "split":
            card = room(_door(first), _door(second)) if "Room" in first.traits.subtypes else split_card(first, second)
            whole = _face(OracleFace("", "", text="\n".join(each.text for each in oracle.faces)), card.faces[0].traits)
            return replace(card, faces=(whole, *card.faces[1:]))
        case "transform":
            return transforming_card(first, second)
        case "modal_dfc" | "flip":
            return Card("", (first, second), oracle.layout)
        case "adventure":
            away = ShuffledAway() if "Omen" in second.traits.subtypes else GoesOnAnAdventure()
            main = replace(first, abilities=(*first.abilities, ReturnsFromAnAdventure()))
            return Card("", (main, replace(second, abilities=(*second.abilities, away))), "adventure")
    return Card("", (first, second))


def _door(half: Face) -> Face:
    """What it does as it is unlocked is announced afterwards."""
    abilities = tuple(each for each in half.abilities if each.scope != "itself")
    return Face(replace(half.traits, mana_cost=half.traits.mana_cost.replace("{X}", "")), abilities)


def _face(face: OracleFace, traits: Traits | None = None) -> Face:
    defense = [EntersWithDefense(int(face.defense))] if face.defense and face.defense.isdecimal() else []
    return by_hand_face(traits or _traits(face), face.text, *defense)


def _traits(face: OracleFace) -> Traits:
    """As much as the rules can read. A number that they cannot is 0, and a cost that they cannot is {0}."""
    with suppress(Unsupported):
        return traits_of(face)
    kinds, _, subtypes = face.type_line.partition("—")
    types = tuple(each for each in kinds.split() if each in _TYPES)
    try:
        cost, colors = face.mana_cost, parse_mana(face.mana_cost).colors
    except ValueError:
        cost, colors = "{0}", ""
    power, toughness, loyalty = (
        int(each) if each and each.isdecimal() and len(each) < 5 else 0 if needed in types else None
        for each, needed in ((face.power, "Creature"), (face.toughness, "Creature"), (face.loyalty, "Planeswalker"))
    )
    supertypes = tuple(each for each in kinds.split() if each in ("Basic", "Legendary", "Snow", "World"))
    return Traits(face.name, cost, colors, supertypes, types, tuple(subtypes.split()), power, toughness, loyalty)
