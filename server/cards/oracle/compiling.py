"""Whole cards, by their layout."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from events.values import OracleCard, Traits
from server.cards.notation.building import split_card, transforming_card
from server.cards.oracle.faces import compile_face, traits_of
from server.cards.oracle.unsupported import Unsupported
from server.rules.model.card import Card, Face

_CARDS_KEPT: Final = 4096


def _normal(face: Face) -> Card:
    return Card(face.traits.name, (face,))


# By Scryfall's word for it, and the number of faces.
_LAYOUTS: Final[dict[tuple[str, int], Callable[..., Card]]] = {
    ("normal", 1): _normal,
    ("split", 2): split_card,
    ("transform", 2): transforming_card,
}


@lru_cache(maxsize=_CARDS_KEPT)
def compile_card(oracle: OracleCard) -> Card:
    assemble = _LAYOUTS.get((oracle.layout, len(oracle.faces)))
    if assemble is None:
        raise Unsupported(f"the {oracle.layout} layout")
    return replace(assemble(*map(compile_face, oracle.faces)), name=oracle.name)


@lru_cache(maxsize=_CARDS_KEPT)
def compile_carried(oracle: OracleCard) -> Card:
    """An upgrade never strands a game: a card that today's compiler refuses plays on without its abilities."""
    try:
        return compile_card(oracle)
    except Unsupported:
        faces = [_blank(oracle, number) for number in range(len(oracle.faces))]
        if oracle.layout == "split" and len(faces) == 2:
            return replace(split_card(*faces), name=oracle.name)
        return Card(oracle.name, tuple(faces))


def _blank(oracle: OracleCard, number: int) -> Face:
    try:
        return Face(traits_of(oracle.faces[number]))
    except Unsupported:
        return Face(Traits(oracle.faces[number].name))
