"""903.4: color identity. It is read off the card's text, so a card need not be supported to have one."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from events.values import OracleCard, OracleFace
from server.rules.core.game import Game
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.card import Card
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.variants.commander import COMMANDER

_REMINDER: Final = re.compile(r"\([^()]*\)")
_SYMBOL: Final = re.compile(r"\{([^{}]*)\}")
_LAND_COLORS: Final = dict(zip(BASIC_LAND_MANA, COLORS, strict=True))


def as_oracle(card: Card) -> OracleCard:
    """A built-in card, in the words that describe it."""
    faces = []
    for face in card.faces:
        traits = face.traits
        type_line = f"{' '.join(traits.supertypes + traits.types)} — {' '.join(traits.subtypes)}"
        power = None if traits.power is None else str(traits.power)
        faces.append(OracleFace(traits.name, type_line, traits.mana_cost, face.text, traits.colors, power))
    return OracleCard(card.name, tuple(faces), card.layout)


@lru_cache(maxsize=4096)
def color_identity(card: OracleCard) -> str:
    """903.4c-e: of every face, and without reminder text."""
    return joined(map(_of_face, card.faces))


def land_colors(card: OracleCard) -> str:
    """903.5d: what its basic land types make, which limits a deck as its identity does."""
    words = {word for face in card.faces for word in face.type_line.split()}
    return joined(color for land, color in _LAND_COLORS.items() if land in words)


def _of_face(face: OracleFace) -> str:
    text = _REMINDER.sub("", face.text)
    # 604.3
    every_color = re.search(rf"(?m)^({re.escape(face.name)}|This \w+) is all colors\.$", text)
    symbols = (part for symbol in _SYMBOL.findall(face.mana_cost + text) for part in symbol.split("/"))
    return COLORS if every_color else face.color_indicator + "".join(each for each in symbols if len(each) == 1)


def joined(colors: Iterable[str]) -> str:
    found = "".join(colors)
    return "".join(color for color in COLORS if color in found)


def commanders_colors(game: Game, seat: int) -> str | None:
    """702.124c: those of all the player's commanders. With no commander they are undefined (903.4f)."""
    leaders = [entry for entry in game.state.players[seat].deck if entry.role == COMMANDER]
    cards = (entry.oracle or as_oracle(game.definition(entry.name)) for entry in leaders)
    return joined(map(color_identity, cards)) if leaders else None
