"""Cards in Scryfall's field names."""

from msgspec import Struct

from events.values import OracleCard, OracleFace


class ScryfallFace(Struct, frozen=True, kw_only=True, gc=False):
    name: str
    type_line: str = ""
    mana_cost: str = ""
    oracle_text: str = ""
    color_indicator: tuple[str, ...] | None = None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None


class ScryfallCard(ScryfallFace, frozen=True, kw_only=True, gc=False):
    layout: str = "normal"
    card_faces: tuple[ScryfallFace, ...] = ()


def oracle_card(card: ScryfallCard) -> OracleCard:
    return OracleCard(card.name, tuple(map(_face, card.card_faces or (card,))), card.layout)


def _face(face: ScryfallFace) -> OracleFace:
    indicator = "".join(color for color in "WUBRG" if color in (face.color_indicator or ()))
    numbers = (face.power, face.toughness, face.loyalty)
    return OracleFace(face.name, face.type_line, face.mana_cost, face.oracle_text, indicator, *numbers)
