"""How the faces of each layout make a card."""

import re
from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from events.values import OracleFace
from server.cards.keywords.adventure import GoesOnAnAdventure, ReturnsFromAnAdventure, ShuffledAway
from server.cards.keywords.bestow import bestowed
from server.cards.keywords.converting import CONVERTED
from server.cards.keywords.flashback import FromGraveyard
from server.cards.keywords.fuse import FUSE, fusable
from server.cards.keywords.mutate import MUTATE, mutating
from server.cards.keywords.prepare import preparation
from server.cards.notation.building import split_card, transforming_card
from server.cards.notation.effects.moves import Put
from server.cards.oracle.assembly.faces import compile_face, traits_of
from server.cards.oracle.assembly.linked_abilities import has_keyword
from server.cards.oracle.assembly.rooms import room
from server.cards.oracle.unsupported import Unsupported
from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.card import Card, Face
from server.rules.core.model.parts import Modal

_PROTOTYPE: Final = re.compile(r"^Prototype (\S+) — (\d+)/(\d+)(?: \(.*\))?$", re.MULTILINE)


def _works_in(face: Face, *zones: str) -> bool:
    return any(part.scope in zones for part in face.characteristics.parts)


def _face(oracle: OracleFace, *allowed: str, hidden: bool = False) -> Face:
    """For a layout of several faces. Off the stack and the battlefield, a card does not have a `hidden` one."""
    face = compile_face(oracle)
    for keyword in {"aftermath", "bestow", "craft", "disturb", CONVERTED, MUTATE, "splice"}.difference(allowed):
        if has_keyword(face.abilities, keyword):
            raise Unsupported(f"{keyword} in this layout")
    if hidden and _works_in(face, "hand", "graveyard", "exile", "library"):
        raise Unsupported("an ability that works where the card does not have that face")
    return face


def _normal(oracle: OracleFace) -> Card:
    face = _face(oracle, "bestow", MUTATE, "splice")
    if has_keyword(face.abilities, "bestow"):
        return Card(oracle.name, (face, bestowed(face)), "bestow")
    if has_keyword(face.abilities, MUTATE):
        return Card(oracle.name, (face, mutating(face)), "mutate")
    return Card(oracle.name, (face,))


def _meld(oracle: OracleFace) -> Card:
    """712.4b: what a pair melds into is part of the ability that melds them."""
    face = _face(oracle)
    if face.cost is None and not face.is_land:
        raise Unsupported("the back of a meld pair, which is no card")
    return Card(oracle.name, (face,), "meld")


def _flip(upright: OracleFace, flipped: OracleFace) -> Card:
    """710.1c."""
    flipped = replace(flipped, mana_cost=upright.mana_cost, color_indicator=upright.color_indicator)
    return Card("", (_face(upright), _face(flipped, hidden=True)), "flip")


def _split(left: OracleFace, right: OracleFace) -> Card:
    first, second = _face(left, hidden=True), _face(right, "aftermath", hidden=True)
    if "Room" in first.traits.subtypes:
        return room(first, second)
    if has_keyword(first.abilities, FUSE.name):
        if (
            any(isinstance(node, Modal) for half in (first, second) for node in half.walk())
            or first.own_terms
            or second.own_terms
        ):
            raise Unsupported("fuse on a half with modes or costs of its own")
        return fusable(first, second)
    if has_keyword(second.abilities, "aftermath"):
        return split_card(first, second, FromGraveyard("", face=2))
    return split_card(first, second)


def _transform(front: OracleFace, back: OracleFace) -> Card:
    card = transforming_card(_face(front, "craft", "disturb", CONVERTED), _face(back, hidden=True))
    is_put_on_its_back = any(isinstance(node, Put) and node.transformed for node in card.walk())
    if is_put_on_its_back and "Aura" in card.faces[1].traits.subtypes:
        # What it could enchant would be asked of its front face.
        raise Unsupported("a back face that is put onto the battlefield as an Aura")
    return card


def _modal(front: OracleFace, back: OracleFace) -> Card:
    return Card("", (_face(front), _face(back, hidden=True)), "modal_dfc")


def _adventure(main: OracleFace, inset: OracleFace) -> Card:
    card, spell = _face(main), _face(inset, hidden=True)
    if "Omen" in spell.traits.subtypes:
        return Card("", (card, _with(spell, ShuffledAway())), "adventure")
    if "Adventure" not in spell.traits.subtypes:
        raise Unsupported("an inset spell that is neither an Adventure nor an Omen")
    return Card("", (_with(card, ReturnsFromAnAdventure()), _with(spell, GoesOnAnAdventure())), "adventure")


def _with(face: Face, ability: Ability) -> Face:
    return replace(face, abilities=(*face.abilities, ability))


def _prototype(oracle: OracleFace) -> Card:
    """718: the smaller version is a second face."""
    found = _PROTOTYPE.search(oracle.text)
    if found is None:
        raise Unsupported("a prototype card with no prototype")
    full = _face(replace(oracle, text=_PROTOTYPE.sub("", oracle.text, 1)))
    full = replace(full, abilities=(Keyword("prototype", (), f"{found[1]} — {found[2]}/{found[3]}"), *full.abilities))
    small = traits_of(replace(oracle, mana_cost=found[1], power=found[2], toughness=found[3]))
    return Card("", (full, Face(small, full.abilities, cast_with="prototype")), "prototype")


# By Scryfall's word for it, and the number of faces.
LAYOUTS: Final[dict[tuple[str, int], Callable[..., Card]]] = {
    ("normal", 1): _normal,
    ("mutate", 1): _normal,
    ("meld", 1): _meld,
    ("flip", 2): _flip,
    ("leveler", 1): _normal,
    ("saga", 1): _normal,
    ("class", 1): _normal,
    ("case", 1): _normal,
    ("prepare", 2): lambda main, inset: preparation(_face(main), _face(inset, hidden=True)),
    ("prototype", 1): _prototype,
    ("split", 2): _split,
    ("transform", 2): _transform,
    ("modal_dfc", 2): _modal,
    ("adventure", 2): _adventure,
}
