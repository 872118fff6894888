"""Whole cards, by their layout."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from events.values import OracleCard
from server.cards.oracle.assembly.by_hand import by_hand_card
from server.cards.oracle.assembly.layouts import LAYOUTS
from server.cards.oracle.unsupported import Unsupported
from server.rules.core.model.card import Card

_CARDS_KEPT: Final = 4096


@lru_cache(maxsize=_CARDS_KEPT)
def compile_card(oracle: OracleCard) -> Card:
    assemble = LAYOUTS.get((oracle.layout, len(oracle.faces)))
    if assemble is None:
        raise Unsupported(f"the {oracle.layout} layout")
    return replace(assemble(*oracle.faces), name=oracle.name)


@lru_cache(maxsize=_CARDS_KEPT)
def compile_carried(oracle: OracleCard) -> Card:
    """A card of a game that today's compiler refuses is played by hand."""
    try:
        return compile_card(oracle)
    except Unsupported:
        return compile_by_hand(oracle)


@lru_cache(maxsize=_CARDS_KEPT)
def compile_by_hand(oracle: OracleCard) -> Card:
    return by_hand_card(oracle)
