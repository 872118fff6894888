"""Lists saved as CSV, by a site or a spreadsheet. The header says what each column is."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from server.cards.decklists.lines import Section, read_card, read_heading
from server.cards.decklists.listed import Listed
from server.cards.decklists.report import Remark, Unreadable
from server.cards.decklists.unmarked_sideboards import find_sideboard
from server.cards.imported.card_finder import CardFinder

_SEPARATORS: Final = ",;\t|"
_MOST_LINES_ABOVE: Final = 20
_QUOTED: Final = 60

# Headings without their case, spaces and punctuation. Where a file has several of a kind, the first here is read.
_NAMES: Final = ("simplename", "cardname", "name", "card", "englishname", "productname", "cards")
_MAIN_COUNTS: Final = ("main", "mainboard", "maindeck", "mainqty", "maincount", "mainquantity")
_COUNTS: Final = ("count", "quantity", "qty", "amount", "copies", "quantityx", "totalqty", "totalquantity", "cardcount")
_SIDE_COUNTS: Final = ("sideboardqty", "sideboardcount", "sideboardquantity", "sideqty", "sidecount")
_SIDE_FLAGS: Final = ("sideboarded", "sideboard", "issideboard", "insideboard", "side", "sb")
_MAYBE_FLAGS: Final = ("maybeboard", "ismaybeboard")
_COMMANDER_FLAGS: Final = ("commander", "iscommander")
_BOARDS: Final = ("board", "boardtype", "section", "decksection", "zone")
# These hold words of the builder's own, of which some may name a part of the deck.
_LABELS: Final = ("category", "categories", "tags", "type", "location", "deck", "part", "group")

_COUNT: Final = re.compile(r"(?i)[x×]?(-?\d{1,9})(?:[.,]0{1,2})? ?[x×]?")
_YES: Final = frozenset({"yes", "y", "true", "1", "x", "sideboard", "side", "sb", "maybeboard"})
_NO: Final = frozenset({"no", "n", "false", "0", "", "-", "main", "mainboard"})
_SET_ASIDE: Final = frozenset({"scratchpad", "acquire", "wishlist"})


class Header(NamedTuple):
    line: int
    separator: str
    headings: list[str]

    def column(self, *names: str) -> str | None:
        return next((name for name in names if name in self.headings), None)


def find_header(lines: Sequence[str]) -> Header | None:
    """A row of several cells, of which one heads the cards' names."""
    rows = [
        Header(number, separator, _headings(next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])))
        for number, line in enumerate(lines[:_MOST_LINES_ABOVE], 1)
        for separator in _SEPARATORS
        if separator in line
    ]
    rows = [row for row in rows if sum(map(bool, row.headings)) > 1]
    header = next((row for row in rows if row.column(*_NAMES)), None)
    if header is None and any(row.line == 1 and row.column(*_COUNTS) for row in rows):
        raise Unreadable(Remark(1, 'no column is headed "Name". Head the column of the cards\' names so.'))
    return header


def csv_cards(
    lines: Sequence[str], header: Header, finder: CardFinder, may_have_a_sideboard: bool
) -> tuple[list[Listed], list[Remark]]:
    """Gives a note for each guess and each row left out."""
    listed: list[Listed] = []
    notes = []
    section: Section = "main"
    gap = False
    for number, cells in _rows(lines, header):
        filled = [cell for cell in cells if cell]
        heading = read_heading(filled[0]) if filled and not any(map(finder.knows, filled)) else None
        if not filled:
            gap = True
        elif heading and (len(filled) == 1 or filled[0].startswith(("#", "//"))):
            section, gap = _section_named(filled[0]) or section, False
        elif _headings(cells) == header.headings:
            continue
        elif number < header.line:
            if any(finder.knows(read_card(cell).name) for cell in filled):
                notes.append(Remark(number, "this is above the header, and is taken as the title."))
        elif cards := list(_Row(number, cells, header).cards(section, finder)):
            cards[0].gap, gap = gap, False
            listed += cards
        else:
            notes.append(Remark(number, "this row has no copies of any card, and is left out."))
    if not header.column(*_COUNTS, *_MAIN_COUNTS):
        notes.append(Remark(header.line, 'no column is headed "Count" or "Quantity", so each row is one card.'))
    else:
        notes += [
            Remark(each.line, f'"{each.name}" has no count, and is taken as 1.') for each in listed if not each.counted
        ]
    if may_have_a_sideboard and not header.column(*_BOARDS, *_SIDE_FLAGS, *_SIDE_COUNTS):
        notes += find_sideboard(listed, lines)
    return listed, notes


def _headings(cells: Sequence[str]) -> list[str]:
    return [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]


def _rows(lines: Sequence[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    """Each with the line that it starts on. A quote that is never closed would swallow the rows below it."""
    for number, line in enumerate(lines[: header.line - 1], 1):
        yield number, [cell.strip(' "') for cell in line.split(header.separator)]
    body = (f"{line.rstrip(' ')}\n" for line in lines[header.line :])
    reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True, strict=True)
    number = header.line + 1
    try:
        for cells in reader:
            yield number, [" ".join(cell.split()) for cell in cells]
            number = header.line + reader.line_num + 1
    except csv.Error:
        raise Unreadable(Remark(number, "a cell that opens with a quote must end with one.")) from None


class _Row:
    def __init__(self, line: int, cells: list[str], header: Header) -> None:
        self._line, self._header = line, header
        last = len(header.headings) - 1
        if any(cells[last + 1 :]):
            if header.headings[last] not in _NAMES:
                raise self._unreadable(f'this row has more cells than the header. Quote any with "{header.separator}".')
            cells = [*cells[:last], f"{header.separator} ".join(filter(None, cells[last:]))]
        self._cells = dict(reversed(list(zip(header.headings, cells, strict=False))))

    def cards(self, section: Section, finder: CardFinder) -> Iterator[Listed]:
        """`section` is that of the heading above. A row can have a count for each of deck and sideboard."""
        name = self._cell(*_NAMES)
        if not name or name.casefold().rstrip(":") == "total":
            return
        name = name if finder.knows(name) else read_card(name).name
        # Beside a column that counts the main deck, "Sideboard" is a count too.
        two_counts = self._header.column(*_MAIN_COUNTS) and not self._header.column(*_COUNTS)
        aside = self._count(*_SIDE_COUNTS, *(_SIDE_FLAGS if two_counts else ()))
        copies = self._count(*_COUNTS, *_MAIN_COUNTS)
        if copies or (copies is None and not aside and not two_counts):
            part = "sideboard" if not two_counts and self._flag(*_SIDE_FLAGS) else self._section() or section
            yield Listed(self._line, name, copies or 1, part, copies is not None)
        if aside:
            yield Listed(self._line, name, aside, "sideboard")

    def _section(self) -> Section | None:
        board = self._cell(*_BOARDS)
        if self._flag(*_MAYBE_FLAGS) or board.casefold() in _SET_ASIDE:
            return "maybe"
        if self._cell(*_COMMANDER_FLAGS).casefold() in _YES:
            return "commander"
        if board:
            if (section := _section_named(board)) is None:
                raise self._unreadable(f'"{board[:_QUOTED]}" is no part of a deck. Write "main" or "sideboard".')
            return section
        labels = (label for column in _LABELS for label in re.split("[,;]", self._cell(column)))
        return next((part for part in map(_section_named, labels) if part not in (None, "main")), None)

    def _cell(self, *names: str) -> str:
        return self._cells.get(column, "") if (column := self._header.column(*names)) else ""

    def _count(self, *names: str) -> int | None:
        if not (cell := self._cell(*names)):
            return None
        if not (count := _COUNT.fullmatch(cell)):
            raise self._unreadable(f'"{cell[:_QUOTED]}" is not a whole number of copies.')
        return int(count[1])

    def _flag(self, *names: str) -> bool:
        cell = self._cell(*names)
        if cell.casefold() not in _YES | _NO:
            raise self._unreadable(
                f'the column "{self._header.column(*names)}" takes yes or no, not "{cell[:_QUOTED]}".'
            )
        return cell.casefold() in _YES

    def _unreadable(self, message: str) -> Unreadable:
        return Unreadable(Remark(self._line, message))


def _section_named(words: str) -> Section | None:
    heading = read_heading(words) if words.strip() else None
    return None if heading is None or heading.section == "about" else heading.section
