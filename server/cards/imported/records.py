"""What an import takes from one record of its source, whichever source that is."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, get_args

from msgspec import Struct

from events.values import OracleCard

Language = Literal["de", "es", "fr", "it", "ja", "pt", "ru", "zhs"]
LANGUAGES: Final[tuple[Language, ...]] = get_args(Language)
ENGLISH: Final = "en"

# By format: `legal`, `restricted` or `banned`. A card is not legal in a format that is left out.
Legalities = Mapping[str, str]


class Translation(Struct, frozen=True, omit_defaults=True, gc=False):
    """One face of a card, by its English `name`. A viewer shows English for any part that is left out."""

    lang: Language
    name: str
    printed_name: str = ""
    printed_type_line: str = ""
    printed_text: str = ""


class Alias(NamedTuple):
    """Another name that a card was printed with. `face` counts from 1, and is 0 for the whole card."""

    language: str
    name: str
    face: int


class Record(NamedTuple):
    """A record with no `oracle` only translates. Of two records for one name, the greater `trust` counts."""

    name: str
    oracle: OracleCard | None
    legalities: Legalities | None
    trust: int
    released: str
    translations: list[Translation]
    aliases: list[Alias]
