"""Whole cards, by their layout."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from events.values import OracleCard, Traits
from server.cards.notation.building import split_card
from server.cards.oracle.assembly.faces import traits_of
from server.cards.oracle.assembly.layouts import LAYOUTS
from server.cards.oracle.unsupported import Unsupported
from server.rules.core.model.card import Card, Face
from server.rules.core.withdrawn import without_abilities

_CARDS_KEPT: Final = 4096


@lru_cache(maxsize=_CARDS_KEPT)
def compile_card(oracle: OracleCard) -> Card:
    assemble = LAYOUTS.get((oracle.layout, len(oracle.faces)))
    if assemble is None:
        raise Unsupported(f"the {oracle.layout} layout")
    return replace(assemble(*oracle.faces), name=oracle.name)


@lru_cache(maxsize=_CARDS_KEPT)
def compile_carried(oracle: OracleCard) -> Card:
    """A card of a game that today's compiler refuses plays on without its abilities."""
    try:
        return compile_card(oracle)
    except Unsupported:
        faces = [_blank(oracle, number) for number in range(len(oracle.faces))]
        if oracle.layout == "split" and len(faces) == 2:
            return replace(split_card(faces[0], faces[1]), name=oracle.name)
        # A spell or permanent may be on a face that the compiler added.
        return Card(oracle.name, tuple(faces * 2 if _has_added_face(oracle) else faces))


def _blank(oracle: OracleCard, number: int) -> Face:
    try:
        return without_abilities(traits_of(oracle.faces[number]))
    except Unsupported:
        return without_abilities(Traits(oracle.faces[number].name))


def _has_added_face(oracle: OracleCard) -> bool:
    return oracle.layout in ("prototype", "mutate") or oracle.faces[0].text.startswith("Bestow")
