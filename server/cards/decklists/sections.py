"""Which lines of a decklist are cards, and which part of the deck each belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from server.cards.decklists.lines import CardLine, Section, is_category, read_card, read_heading
from server.cards.decklists.report import Remark
from server.cards.imported.finding import CardFinder, Known
from server.cards.names import plain

_USUAL_DECK_SIZES: Final = (40, 60)
_USUAL_SIDEBOARD: Final = 15


@dataclass
class Listed:
    """A line that names a card. `gap` is whether a blank line, and no heading, parts it from the card before."""

    line: int
    name: str
    copies: int
    section: Section
    counted: bool = True
    gap: bool = False
    candidates: Sequence[Known] = ()

    @property
    def card(self) -> Known | None:
        return self.candidates[0] if len(self.candidates) == 1 else None

    @property
    def full_name(self) -> str:
        return self.name if self.card is None else self.card.name


def text_cards(lines: Sequence[str], finder: CardFinder) -> tuple[list[Listed], list[Remark]]:
    """Gives a note for each guess."""
    listed = _scan(lines, finder)
    notes = []
    if _has_title(listed, finder):
        title = listed.pop(0)
        notes.append(Remark(title.line, f'"{title.name}" is taken as the title.'))
    for each in _unheaded_sideboard(listed):
        each.section = "sideboard"
        if each.gap:
            notes.append(Remark(each.line, "the cards after the blank line are taken as the sideboard."))
    return listed, notes


def in_the_deck(listed: list[Listed]) -> tuple[list[Listed], list[Remark]]:
    """Those of the main deck and the sideboard, and a note for each card left out."""
    notes = []
    # Arena lists a companion under its own heading, and again in the sideboard.
    sideboard = {plain(each.full_name) for each in listed if each.section == "sideboard"}
    for each in listed:
        if each.section == "companion" and plain(each.full_name) not in sideboard:
            each.section = "sideboard"
        elif each.section == "maybe":
            notes.append(Remark(each.line, f'"{each.name}" is marked as not in the deck, and is left out.'))
    return [each for each in listed if each.section in ("main", "sideboard")], notes


def _scan(lines: Sequence[str], finder: CardFinder) -> list[Listed]:
    listed: list[Listed] = []
    section: Section = "main"
    gap, headed = False, True
    for number, line in enumerate(lines, 1):
        if not line:
            gap = True
            # Arena's sections above the deck end at a blank line, whether or not "Deck" follows.
            if section == "companion" and not headed:
                section = "main"
            continue
        read, known = _card_line(line, finder)
        # Some cards' translations are also the words of headings.
        if not (known and read.copies is not None) and (heading := read_heading(line)):
            section, headed = heading.section or section, True
            continue
        if read.copies is None and ((section == "about" and not (known and gap)) or (not known and is_category(line))):
            headed = True
            continue
        if section == "about":
            section = "main"
        copies = 1 if read.copies is None else read.copies
        place = read.section or section
        listed.append(Listed(number, read.name, copies, place, read.copies is not None, gap and not headed))
        gap = headed = False
    return listed


def _card_line(line: str, finder: CardFinder) -> tuple[CardLine, bool]:
    """The line read as a card, and whether it names one."""
    read = read_card(line)
    # Two slashes join a card's faces, and also start a comment.
    for name in (read.longer, read.name, read.name.partition(" //")[0]):
        if finder.knows(name):
            return read._replace(name=name), True
    # A name can start with a number.
    return (CardLine(line, line, None, None), True) if finder.knows(line) else (read, False)


def _has_title(listed: list[Listed], finder: CardFinder) -> bool:
    """A first line without a number, in a list that numbers its cards. One that may be a card must stand apart."""
    if len(listed) < 2 or listed[0].counted or not listed[1].counted:
        return False
    first = listed[0]
    return listed[1].line > first.line + 1 or not (finder.knows(first.name) or finder.hint(first.name))


def _unheaded_sideboard(listed: list[Listed]) -> list[Listed]:
    """MTGO and Arena mark a sideboard with only a blank line, which people also put between groups of cards."""
    main = [each for each in listed if each.section == "main"]
    gaps = [place for place, each in enumerate(main) if each.gap and place]
    if not gaps or any(each.section == "sideboard" for each in listed):
        return []
    before, after = (sum(each.copies for each in part) for part in (main[: gaps[-1]], main[gaps[-1] :]))
    if before + after in _USUAL_DECK_SIZES:
        return []
    small = after <= _USUAL_SIDEBOARD and (len(gaps) == 1 or before in _USUAL_DECK_SIZES)
    return main[gaps[-1] :] if small or before == _USUAL_DECK_SIZES[-1] else []
