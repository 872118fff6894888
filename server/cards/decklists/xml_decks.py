"""MTGO's `.dek` and Cockatrice's `.cod`."""

from typing import Final
from xml.parsers import expat

from server.cards.decklists.lines import Section
from server.cards.decklists.listed import Listed
from server.cards.decklists.report import Remark, Unreadable

_ROOTS: Final = ("deck", "cockatrice_deck")
_ZONES: Final[dict[str, Section]] = {
    "main": "main",
    "commander": "commander",
    "side": "sideboard",
    "sideboard": "sideboard",
}
_SIDEBOARD_FLAGS: Final = {"true": True, "1": True, "false": False, "0": False, "": False}
# These, and all that is in them, say nothing of which cards the deck has.
_ABOUT_THE_DECK: Final = frozenset(
    {"netdeckid", "preconstructeddeckid"}
    | {"deckname", "comments", "format", "tags", "bannercard", "playmatcard", "lastloadedtimestamp", "sideboard_plan"}
)
_MOST_DIGITS: Final = 9
_MOST_NOTES: Final = 50
_QUOTED: Final = 60


def xml_cards(text: str) -> tuple[list[Listed], list[Remark]]:
    """Gives a note for each element and each line of text that is not understood."""
    reader = _Reader(text)
    return reader.listed, reader.notes


class _Reader:
    def __init__(self, text: str) -> None:
        self.listed: list[Listed] = []
        self.notes: list[Remark] = []
        # The section of each element that is open, outermost first.
        self._open: list[Section] = []
        self._last_noted = 0
        body = text.lstrip()
        self._lines_above = text.count("\n", 0, len(text) - len(body))
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._element
        self._parser.EndElementHandler = lambda _: self._open.pop()
        self._parser.CharacterDataHandler = self._text
        self._parser.StartDoctypeDeclHandler = self._doctype
        try:
            self._parser.Parse(body, True)
        except expat.ExpatError as error:
            raise self._unreadable(f"the XML is malformed: {expat.ErrorString(error.code)}.") from None
        except UnicodeError:
            raise Unreadable(Remark(None, "this is not valid text.")) from None
        finally:
            # It refers back to this, and a server seldom collects garbage.
            del self._parser

    @property
    def _line(self) -> int:
        return self._lines_above + self._parser.CurrentLineNumber

    def _unreadable(self, message: str) -> Unreadable:
        return Unreadable(Remark(self._line, message))

    def _doctype(self, *_: object) -> None:
        # Only a DOCTYPE can declare entities, which can grow without bound or name files.
        raise self._unreadable("a deck has no DOCTYPE. Remove it.")

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        kind, fields = tag.lower(), {key.lower(): " ".join(value.split()) for key, value in attributes.items()}
        section = self._open[-1] if self._open else "main"
        if not self._open:
            if kind not in _ROOTS:
                raise self._unreadable("this XML is neither MTGO's .dek nor Cockatrice's .cod.")
        elif kind in ("card", "cards"):
            self._card(fields, "maybe" if section == "about" else section)
        elif kind in _ABOUT_THE_DECK or section == "about":
            section = "about"
        elif kind == "zone":
            section = _ZONES.get(fields.get("name", "").lower(), "maybe")
        else:
            self._note(f"the element <{tag[:_QUOTED]}> is not understood, and is left out.")
            section = "about"
        self._open.append(section)

    def _card(self, fields: dict[str, str], section: Section) -> None:
        count = fields.get("quantity") or fields.get("number", "")
        if not (fields.get("name") and count.isdecimal() and len(count) <= _MOST_DIGITS):
            raise self._unreadable("a card needs a name and a whole number of copies.")
        if (aside := _SIDEBOARD_FLAGS.get(fields.get("sideboard", "").lower())) is None:
            raise self._unreadable('the Sideboard of a card is "true" or "false".')
        self.listed.append(Listed(self._line, fields["name"], int(count), "sideboard" if aside else section))

    def _text(self, text: str) -> None:
        # The parser gives a line in several pieces if it has an entity.
        if text.strip() and self._open[-1] != "about" and self._line != self._last_noted:
            self._note(f'the text "{" ".join(text.split())[:_QUOTED]}" is not a card element, and is left out.')

    def _note(self, message: str) -> None:
        if len(self.notes) == _MOST_NOTES:
            raise self._unreadable("too much of this XML is not understood. Export the deck again.")
        self.notes.append(Remark(self._line, message))
        self._last_noted = self._line
