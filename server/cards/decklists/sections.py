"""Which lines of a decklist are cards, and which part of the deck each belongs to."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from server.cards.decklists.lines import (
    CardLine,
    Section,
    bracketed_count,
    is_category,
    is_metadata,
    is_total,
    mentions_sideboard,
    names_types,
    read_card,
    read_heading,
    run_on,
)
from server.cards.decklists.listed import Listed
from server.cards.decklists.report import Remark
from server.cards.decklists.unmarked_sideboards import USUAL_DECK, find_sideboard
from server.cards.imported.card_finder import CardFinder
from server.cards.names import plain

_LONGEST_GROUP: Final = 100
_MOST_UNDER_COMMANDER: Final = 10


def text_cards(
    lines: Sequence[str], finder: CardFinder, may_have_a_sideboard: bool
) -> tuple[list[Listed], list[Remark]]:
    """Gives a note for each guess. Unless it `may_have_a_sideboard`, only a mark makes one."""
    listed, notes = _scan(lines, finder)
    if sum(each.copies for each in listed if each.section == "commander") > _MOST_UNDER_COMMANDER:
        # The word was the list's title.
        for each in listed:
            each.section = "main" if each.section == "commander" else each.section
    if _has_title(listed, finder):
        title = listed.pop(0)
        notes.append(Remark(title.line, f'"{title.name}" is taken as the title.'))
    if 2 * sum(each.counted for each in listed) > len(listed):
        lone = (each for each in listed if not each.counted and finder.knows(each.name))
        notes += [Remark(each.line, f'"{lines[each.line - 1]}" has no count, and is taken as 1.') for each in lone]
    return listed, [*notes, *(find_sideboard(listed, lines) if may_have_a_sideboard else ())]


def in_the_deck(listed: list[Listed]) -> tuple[list[Listed], list[Remark]]:
    """Those of the main deck and the sideboard, and a note for each card left out."""
    notes = []
    # Arena lists a companion under its own heading, and again in the sideboard.
    sideboard: Counter[str] = Counter()
    for each in listed:
        if each.section == "sideboard":
            sideboard[plain(each.full_name)] += each.copies
    for each in listed:
        if each.section == "companion" and each.copies > (again := sideboard[plain(each.full_name)]):
            each.section, each.copies = "sideboard", each.copies - again
        elif each.section == "maybe":
            notes.append(Remark(each.line, f'"{each.name}" is marked as not in the deck, and is left out.'))
    return [each for each in listed if each.section in ("main", "commander", "sideboard")], notes


def _scan(lines: Sequence[str], finder: CardFinder) -> tuple[list[Listed], list[Remark]]:
    listed: list[Listed] = []
    notes = []
    section: Section = "main"
    gap, headed, about = False, True, False
    under: int | None = None
    in_main, ungrouped = 0, False
    for number, line in enumerate(lines, 1):
        if not line:
            gap = True
            # Arena's sections above the deck end at a blank line, whether or not "Deck" follows.
            if section in ("companion", "commander") and not headed:
                section = "main"
            continue
        read, known = _card_line(line, finder)
        # Some cards' translations are also the words of headings.
        if not (known and read.copies is not None) and (heading := read_heading(line)):
            if read.copies and not (is_total(line) or _heads(read.copies, lines, number)):
                notes.append(Remark(number, f'"{line}" is taken as a heading.'))
            if heading.section:
                if not (about := heading.section == "about"):
                    section, ungrouped = heading.section, True
            elif section == "commander" and not headed:
                section = "main"
            elif not names_types(line):
                under = under or number
            elif ungrouped and not headed and section in ("sideboard", "maybe") and in_main < USUAL_DECK:
                # Archidekt sorts its headings by name, so "Sorcery" follows "Sideboard".
                section = "main"
                notes.append(Remark(number, f'"{line}" is taken as more of the main deck.'))
            else:
                ungrouped = False
            headed = True
            continue
        if read.copies is None and about and not known:
            if not is_metadata(line):
                notes.append(Remark(number, f'"{line}" is taken as a description of the deck.'))
            headed = True
            continue
        size = bracketed_count(line) if read.copies is None else None
        heads = size is not None and _heads(size, lines, number)
        if size is not None and known and not heads:
            read = read._replace(copies=size)
            notes.append(Remark(number, f'"{line}" is taken as {size} of that card.'))
        elif size is not None or (read.copies is None and not known and is_category(line)):
            if mentions_sideboard(line):
                section = "sideboard"
                notes.append(Remark(number, f'"{line}" is taken as the start of the sideboard.'))
            elif known or (size is not None and not heads):
                notes.append(Remark(number, f'"{line}" is taken as a heading.'))
            section = "main" if section == "commander" else section
            headed, under = True, under or number
            continue
        copies = 1 if read.copies is None else read.copies
        place = read.section or section
        listed.append(Listed(number, read.name, copies, place, read.copies is not None, gap and not headed, under))
        in_main += copies * (place in ("main", "commander"))
        gap = headed = about = False
        under = None
    return listed, notes


def _heads(size: int, lines: Sequence[str], number: int) -> bool:
    """Whether the lines below this one come to just so many cards."""
    for line in filter(None, lines[number : number + _LONGEST_GROUP]):
        if size <= 0 or read_heading(line):
            break
        copies = read_card(line).copies
        if copies is None and (bracketed_count(line) is not None or is_category(line)):
            break
        size -= 1 if copies is None else max(copies, 1)
    return size == 0


def _card_line(line: str, finder: CardFinder) -> tuple[CardLine, bool]:
    """The line read as a card, and whether it names one."""
    read = read_card(line)
    # A second card would be lost among the first one's annotations.
    if any(finder.knows(each.name) for each in run_on(line)):
        return read._replace(name=line), False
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
