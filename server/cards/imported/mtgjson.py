"""MTGJSON's cards, put in Scryfall's terms so that both sources give the same cards."""

import re
from collections.abc import Iterable, Iterator
from string import ascii_lowercase
from typing import Final

from msgspec import Struct
from msgspec.structs import asdict, replace

from server.cards.imported.scryfall import MOST_FACES, Line, Name, ScryfallCard, ScryfallFace, Text

_ENGLISH: Final = "English"
_LANGUAGES: Final = {
    "German": "de",
    "Spanish": "es",
    "French": "fr",
    "Italian": "it",
    "Japanese": "ja",
    "Portuguese (Brazil)": "pt",
    "Russian": "ru",
    "Chinese Simplified": "zhs",
}
_LOYALTY_COST: Final = re.compile(r"^\[([-+−]?(?:\d+|X))\]:", re.MULTILINE)


class _Foreign(Struct, frozen=True, rename="camel", gc=False):
    language: str
    name: Line | None = None
    face_name: Line | None = None
    type: Line | None = None
    text: Text | None = None


class MtgjsonFace(Struct, frozen=True, rename="camel", gc=False):
    """A card with several faces has one of these for each `side`."""

    name: Name
    type: Line
    layout: Line = "normal"
    face_name: Name | None = None
    side: str | None = None
    number: str = ""
    language: str = _ENGLISH
    printed_name: Line | None = None
    face_printed_name: Line | None = None
    flavor_name: Line | None = None
    face_flavor_name: Line | None = None
    mana_cost: Line | None = None
    text: Text | None = None
    color_indicator: tuple[str, ...] | None = None
    power: Line | None = None
    toughness: Line | None = None
    loyalty: Line | None = None
    defense: Line | None = None
    legalities: dict[str, str] | None = None
    foreign_data: tuple[_Foreign, ...] = ()


def as_scryfall(faces: Iterable[MtgjsonFace]) -> Iterator[ScryfallCard]:
    """Each card in English, and then in each language that it has."""
    for sides in _cards(faces):
        front = sides[0]
        name = front.name if len(sides) > 1 else front.face_name or front.name
        english = [_face(side, place) for place, side in enumerate(sides)]
        legalities = None
        if front.legalities is not None:
            legalities = {format: status.lower().replace(" ", "_") for format, status in front.legalities.items()}
        layout = {"aftermath": "split", "reversible_card": "normal"}.get(front.layout, front.layout)
        card = replace(_card(name, english), layout=layout, legalities=legalities)
        yield card
        for language in dict.fromkeys(each.language for side in sides for each in side.foreign_data):
            if language in _LANGUAGES:
                printed = [_printed(side, language, place) for place, side in enumerate(sides)]
                yield replace(_card(name, printed), lang=_LANGUAGES[language], layout=layout)


def _cards(faces: Iterable[MtgjsonFace]) -> Iterator[list[MtgjsonFace]]:
    # A set may have several printings of a card, each under a name of its own.
    sided: dict[tuple[str, str], dict[str, MtgjsonFace]] = {}
    # A real card's sides go before those of a playtest card with the same name.
    for face in sorted(faces, key=lambda face: not face.legalities):
        if face.layout == "reversible_card" and len(set(face.name.split(" // "))) > 1:
            continue
        # To Scryfall, what two cards meld into is a third card.
        if face.side is None or face.layout in ("meld", "reversible_card"):
            yield [face]
        else:
            sided.setdefault((face.name, face.number.rstrip(ascii_lowercase)), {}).setdefault(face.side, face)
    yield from ([sides[side] for side in sorted(sides)[:MOST_FACES]] for sides in sided.values())


def _card(name: str, faces: list[ScryfallFace]) -> ScryfallCard:
    return ScryfallCard(**asdict(faces[0])) if len(faces) == 1 else ScryfallCard(name=name, card_faces=tuple(faces))


def _face(side: MtgjsonFace, place: int) -> ScryfallFace:
    printed_name = side.face_printed_name or _part(side.printed_name, place)
    return ScryfallFace(
        name=side.face_name or side.name,
        type_line=side.type,
        mana_cost=None if side.layout == "flip" and side.side == "b" else side.mana_cost,
        oracle_text=_LOYALTY_COST.sub(r"\1:", side.text or ""),
        color_indicator=side.color_indicator,
        power=side.power,
        toughness=side.toughness,
        loyalty=side.loyalty,
        defense=side.defense,
        flavor_name=side.face_flavor_name or _part(side.flavor_name, place),
        printed_name=printed_name if side.language == _ENGLISH else None,
    )


def _printed(side: MtgjsonFace, language: str, place: int) -> ScryfallFace:
    foreign = next((each for each in side.foreign_data if each.language == language), _Foreign(language))
    return ScryfallFace(
        name=side.face_name or side.name,
        printed_name=foreign.face_name or _part(foreign.name, place),
        printed_type_line=foreign.type,
        printed_text=foreign.text,
    )


def _part(whole_name: str | None, place: int) -> str:
    names = (whole_name or "").split(" // ")
    return names[min(place, len(names) - 1)]
