"""MTGO's `.dek` and Cockatrice's `.cod`."""

from typing import Final
from xml.parsers import expat

from server.cards.decklists.lines import Section
from server.cards.decklists.report import Remark, Unreadable
from server.cards.decklists.sections import Listed

_ROOTS: Final = ("deck", "cockatrice_deck")
_ZONES: Final[dict[str, Section]] = {"main": "main", "side": "sideboard", "sideboard": "sideboard"}
_MOST_DIGITS: Final = 9


def xml_cards(text: str) -> list[Listed]:
    return _Reader(text).listed


class _Reader:
    def __init__(self, text: str) -> None:
        self.listed: list[Listed] = []
        self._has_root = False
        self._zone: Section = "main"
        body = text.lstrip()
        self._lines_above = text.count("\n", 0, len(text) - len(body))
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._element
        self._parser.StartDoctypeDeclHandler = self._doctype
        try:
            self._parser.Parse(body, True)
        except expat.ExpatError as error:
            raise self._unreadable(f"the XML is malformed: {expat.ErrorString(error.code)}.") from None
        except UnicodeError:
            raise Unreadable(Remark(None, "this is not valid text.")) from None

    @property
    def _line(self) -> int:
        return self._lines_above + self._parser.CurrentLineNumber

    def _unreadable(self, message: str) -> Unreadable:
        return Unreadable(Remark(self._line, message))

    def _doctype(self, *_: object) -> None:
        # Only a DOCTYPE can declare entities, which can grow without bound or name files.
        raise self._unreadable("a deck has no DOCTYPE. Remove it.")

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        tag, fields = tag.lower(), {key.lower(): " ".join(value.split()) for key, value in attributes.items()}
        if not self._has_root:
            if tag not in _ROOTS:
                raise self._unreadable("this XML is neither MTGO's .dek nor Cockatrice's .cod.")
            self._has_root = True
        elif tag == "zone":
            self._zone = _ZONES.get(fields.get("name", "").lower(), "maybe")
        elif tag in ("card", "cards"):
            count = fields.get("quantity") or fields.get("number", "")
            if not (fields.get("name") and count.isdecimal() and len(count) <= _MOST_DIGITS):
                raise self._unreadable("a card needs a name and a whole number of copies.")
            section = "sideboard" if fields.get("sideboard", "").lower() in ("true", "1") else self._zone
            self.listed.append(Listed(self._line, fields["name"], int(count), section))
