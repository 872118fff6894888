"""Cards in Scryfall's field names."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import asdict

from events.values import OracleCard, OracleFace
from server.cards.imported.records import ENGLISH, LANGUAGES, Alias, Record, Translation

# A game's log carries its cards, so their size has a limit.
Line = Annotated[str, Meta(max_length=300)]
Name = Annotated[str, Meta(min_length=1, max_length=300)]
Text = Annotated[str, Meta(max_length=10_000)]
MOST_FACES: Final = 10

_OTHER_LAYOUTS: Final = frozenset(
    {"token", "double_faced_token", "emblem", "art_series", "planar", "scheme", "vanguard"}
)
_OTHER_TYPES: Final = re.compile(
    r"^[^—]*\b(Token|Emblem|Card|Stickers|Dungeon|Conspiracy|Hero|Plane|Phenomenon|Scheme|Vanguard)\b"
    r"|^Artifact — (Attraction|Contraption)$"
)


class ScryfallFace(Struct, frozen=True, kw_only=True, gc=False):
    name: Name
    layout: Line = "normal"
    type_line: Line | None = None
    mana_cost: Line | None = None
    oracle_text: Text | None = None
    color_indicator: tuple[str, ...] | None = None
    power: Line | None = None
    toughness: Line | None = None
    loyalty: Line | None = None
    defense: Line | None = None
    flavor_name: Line | None = None
    printed_name: Line | None = None
    printed_type_line: Line | None = None
    printed_text: Text | None = None


class ScryfallCard(ScryfallFace, frozen=True, kw_only=True, gc=False):
    lang: str = ENGLISH
    released_at: Line | None = None
    legalities: dict[str, str] | None = None
    card_faces: Annotated[tuple[ScryfallFace, ...], Meta(max_length=MOST_FACES)] | None = None


def oracle_card(card: ScryfallCard) -> OracleCard:
    return OracleCard(card.name, tuple(map(_face, card.card_faces or (card,))), card.layout)


def record_of(card: ScryfallCard) -> Record | None:
    """None for a token, or anything else that does not go in a deck."""
    faces: Sequence[ScryfallFace] = card.card_faces or (card,)
    if card.layout == "reversible_card":
        return _reversible(card, faces)
    if card.layout in _OTHER_LAYOUTS or _OTHER_TYPES.search(faces[0].type_line or ""):
        return None
    oracle = oracle_card(card) if faces[0].type_line else None
    if oracle is None and not any(face.printed_name or face.printed_text for face in faces):
        return None
    legalities = None
    if card.legalities is not None:
        legalities = {format: status for format, status in card.legalities.items() if status != "not_legal"}
    # Playtest and joke cards, which are legal nowhere, share names with real ones.
    trust = 2 * bool(legalities) + (card.lang == ENGLISH)
    translations, aliases = list(_translations(card, faces)), list(_aliases(card, faces))
    return Record(card.name, oracle, legalities, trust, card.released_at or "", translations, aliases)


def _face(face: ScryfallFace) -> OracleFace:
    indicator = "".join(color for color in "WUBRG" if color in (face.color_indicator or ()))
    words = (face.type_line or "", face.mana_cost or "", face.oracle_text or "")
    return OracleFace(face.name, *words, indicator, face.power, face.toughness, face.loyalty, face.defense)


def _reversible(card: ScryfallCard, faces: Sequence[ScryfallFace]) -> Record | None:
    """One card printed on both sides. One that has faces of its own is left to its ordinary printing."""
    front = faces[0]
    if any(face.name != front.name for face in faces) or front.layout == card.layout:
        return None
    side = ScryfallCard(**asdict(front), lang=card.lang, released_at=card.released_at, legalities=card.legalities)
    record = record_of(side)
    # Its two sides may have been given different names.
    return record and record._replace(aliases=[each for face in faces for each in _aliases(side, [face])])


def _whole_name(faces: Sequence[ScryfallFace]) -> str:
    names = [face.printed_name or "" for face in faces]
    return " // ".join(names) if len(names) > 1 and all(names) else ""


def _translations(card: ScryfallCard, faces: Sequence[ScryfallFace]) -> Iterator[Translation]:
    if card.lang not in LANGUAGES:
        return
    for face in faces:
        printed = (face.printed_name or "", face.printed_type_line or "", face.printed_text or "")
        if any(printed):
            yield Translation(card.lang, face.name, *printed)
    if whole := _whole_name(faces):
        yield Translation(card.lang, card.name, whole)


def _aliases(card: ScryfallCard, faces: Sequence[ScryfallFace]) -> Iterator[Alias]:
    """English printings have other names too: MTGO and Arena rename some licensed cards."""
    if card.lang != ENGLISH and card.lang not in LANGUAGES:
        return
    for place, face in enumerate(faces, 1 if len(faces) > 1 else 0):
        yield from (Alias(card.lang, name, place) for name in (face.printed_name, face.flavor_name) if name)
    if len(faces) > 1:
        wholes = (_whole_name(faces), card.printed_name, card.flavor_name)
        yield from (Alias(card.lang, name, 0) for name in wholes if name)
