"""Where the sideboard starts in a list that does not say. docs/decks.md has the guesses."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Final

from server.cards.decklists.listed import Listed
from server.cards.decklists.report import Remark

USUAL_DECK: Final = 60
_USUAL_DECK_SIZES: Final = (40, USUAL_DECK)
_USUAL_SIDEBOARD: Final = 15


def find_sideboard(listed: list[Listed], lines: Sequence[str]) -> Iterator[Remark]:
    """Moves its cards there, and gives a note for the guess, or for the doubt."""
    if any(each.section == "sideboard" for each in listed):
        return
    main = [each for each in listed if each.section in ("main", "commander")]
    before = [0, *accumulate(each.copies for each in main)]
    gaps = [place for place, each in enumerate(main) if each.gap and place]
    headings = [place for place, each in enumerate(main) if each.under and place]
    if start := _after_a_blank_line(gaps, before):
        yield Remark(main[start].line, "the cards after the blank line are taken as the sideboard.")
    elif start := _after_a_heading(headings, before):
        line = main[start].under or 0
        yield Remark(line, f'"{lines[line - 1]}" follows a whole deck, and is taken to start the sideboard.')
    elif before[-1] == USUAL_DECK + _USUAL_SIDEBOARD or any(_might_start(each, before) for each in (*gaps, *headings)):
        yield Remark(None, f'all {before[-1]} cards are taken as the main deck. A "Sideboard" line starts a sideboard.')
    for each in main[start:] if start else ():
        each.section = "sideboard"


def _might_start(place: int, before: list[int]) -> bool:
    """Here and below, `before` has the number of cards before each place, and then that of them all."""
    return before[place] >= USUAL_DECK and before[-1] - before[place] <= _USUAL_SIDEBOARD


def _after_a_blank_line(gaps: list[int], before: list[int]) -> int | None:
    """MTGO and Arena mark a sideboard with only a blank line, which people also put between groups of cards."""
    if not gaps or before[-1] in _USUAL_DECK_SIZES:
        return None
    last = gaps[-1]
    small = before[-1] - before[last] <= _USUAL_SIDEBOARD and (len(gaps) == 1 or before[last] in _USUAL_DECK_SIZES)
    if small or before[last] == USUAL_DECK:
        return last
    return next((each for each in gaps if before[each] == USUAL_DECK and _might_start(each, before)), None)


def _after_a_heading(headings: list[int], before: list[int]) -> int | None:
    """One such as "Board:"."""
    fitting = (each for each in headings if _might_start(each, before))
    return next((each for each in fitting if before[each] == USUAL_DECK or len(headings) == 1), None)
