"""From the text of a decklist to its cards and all that is wrong with it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Final

from msgspec.structs import replace

from events.values import DeckEntry
from server.cards.decklists.allow_and_ban_lists import BadRules, deck_rules, no_legalities
from server.cards.decklists.commanders import candidates, commander_problems, find_commanders, flatten
from server.cards.decklists.csv_decks import csv_cards, find_header
from server.cards.decklists.formats import MOST_CARDS, DeckRules
from server.cards.decklists.listed import Listed
from server.cards.decklists.report import DeckReport, Remark, Unreadable
from server.cards.decklists.sections import in_the_deck, text_cards
from server.cards.decklists.xml_decks import xml_cards
from server.cards.imported.card_finder import CardFinder
from server.cards.imported.errors import CardDataError
from server.cards.imported.store import imported_cards
from server.rules.variants.commander import COMMANDER

MOST_CHARACTERS: Final = 100_000
MOST_LINES: Final = 2000
LONGEST_NAME: Final = 150
# A suggestion compares a hundred names, so a hostile list gets only so many.
MOST_SUGGESTIONS: Final = 50
# All that matters in a line comes early. Comments and XMage's layout lines run on for much longer.
_READ_OF_A_LINE: Final = 400


def check_deck(text: str, rules: DeckRules | str, kept: Iterable[DeckEntry] = ()) -> DeckReport:
    """`rules` may be just a format's name. `kept` are the cards that the player registered earlier in the match."""
    try:
        rules = deck_rules(rules) if isinstance(rules, str) else rules
        with imported_cards() as imported:
            if rules.needs_import and imported.advice:
                raise CardDataError(no_legalities(rules.format, imported.advice))
            return _check(text, rules, CardFinder(imported, kept))
    except Unreadable as error:
        return DeckReport(problems=(error.remark,))
    except (CardDataError, BadRules) as error:
        return DeckReport(problems=(Remark(None, str(error)),))


def read_deck(text: str, finder: CardFinder, *, has_commanders: bool = False) -> tuple[list[Listed], list[Remark]]:
    """The cards of the main deck and the sideboard, and a note for each guess and each card left out."""
    text = text.removeprefix("\ufeff")
    if len(text) > MOST_CHARACTERS or len(lines := text.splitlines()) > MOST_LINES:
        limit = f"{MOST_LINES} lines and {MOST_CHARACTERS} characters"
        raise Unreadable(Remark(None, f"this is too long for a decklist, which has at most {limit}."))
    if re.match(r"\s*<[?!a-zA-Z]", text):
        listed, notes = xml_cards(text)
    elif header := find_header(lines):
        listed, notes = csv_cards(lines, header, finder, not has_commanders)
    else:
        tidied = [" ".join(line.split())[:_READ_OF_A_LINE] for line in lines]
        listed, notes = text_cards(tidied, finder, not has_commanders)
    for each in listed:
        each.name = each.name[:LONGEST_NAME]
    notes += _identify(listed, finder)
    listed, left_out = in_the_deck(listed)
    return listed, notes + left_out


def _identify(listed: list[Listed], finder: CardFinder) -> Iterator[Remark]:
    """A name can be that of different cards in different languages, so the rest of the list decides."""
    language = finder.language_of(each.name for each in listed)
    for each in listed:
        each.candidates, english = finder.candidates(each.name, language), finder.english(each.name)
        cards = {card.name: card for card in (*each.candidates, english) if card}
        if len(cards) > 1 and english in each.candidates:
            each.candidates = [english]
        if len(cards) > 1 and each.card is not None:
            other = next(name for name in cards if name != each.card.name)
            yield Remark(each.line, f'"{each.name}" is taken as {each.card.name}, though it also names {other}.')


def _check(text: str, rules: DeckRules, finder: CardFinder) -> DeckReport:
    listed, notes = read_deck(text, finder, has_commanders=rules.has_commanders)
    notes += find_commanders(listed) if rules.has_commanders else flatten(listed, rules.format)
    unusable = [
        Remark(each.line, f"a card's count must be from 1 to {MOST_CARDS}.")
        for each in listed
        if not 0 < each.copies <= MOST_CARDS
    ]
    listed = [each for each in listed if 0 < each.copies <= MOST_CARDS]
    benched, by_hand = set(), set()
    for each, why in _unplayable(listed, finder):
        if rules.by_hand and each.card:
            by_hand.add(each.card.name)
            notes.append(Remark(each.line, f"{why} You play it by hand."))
        # Until cards are imported, a real card cannot be told from a slip of the keys.
        elif rules.single_game and each.section == "sideboard" and (each.card or finder.advice):
            benched.add(each.full_name)
            notes.append(Remark(each.line, f"{why} A single game is played without it."))
        else:
            unusable.append(Remark(each.line, why))
            by_hand.update([each.card.name] if each.card else [])
    marked = by_hand if rules.by_hand else set()
    commanders, library, sideboard = (
        _entries(listed, section, marked) for section in ("commander", "main", "sideboard")
    )
    main = (*(replace(entry, role=COMMANDER) for entry in commanders), *library)
    misled = list(commander_problems(listed)) if rules.has_commanders and listed else []
    problems = sorted([*unusable, *_illegal(listed, rules), *misled], key=lambda problem: problem.line or 0)
    if listed and not any(each.candidates for each in listed):
        english = ", with names in English until translations are imported" if not finder.translated else ""
        problems.append(Remark(None, f'no line names a card. A decklist has lines like "4 Staggershock"{english}.'))
    sizes = (sum(entry.count for entry in part) for part in (main, sideboard))
    problems += [Remark(None, message) for message in rules.wrong_sizes(*sizes)]
    notes.sort(key=lambda note: note.line or 0)
    understood = bool(listed) and not unusable
    could_lead = tuple(candidates(listed)) if rules.has_commanders and not commanders else ()
    return DeckReport(
        main,
        sideboard,
        tuple(problems),
        tuple(notes),
        understood,
        frozenset(benched),
        could_lead,
        tuple(sorted(by_hand)),
    )


def _entries(listed: list[Listed], section: str, by_hand: set[str]) -> tuple[DeckEntry, ...]:
    counts: Counter[str] = Counter()
    for each in listed:
        if each.section == section:
            counts[each.full_name] += each.copies
    texts = {each.card.name: each.card.oracle for each in listed if each.card}
    return tuple(DeckEntry(name, count, texts.get(name), by_hand=name in by_hand) for name, count in counts.items())


def _unplayable(listed: list[Listed], finder: CardFinder) -> Iterator[tuple[Listed, str]]:
    for place, each in enumerate(each for each in listed if each.card is None):
        yield each, finder.why_not(each.name, each.candidates, hint=place < MOST_SUGGESTIONS)
    cards = {each.card.name: each.card for each in listed if each.card}
    reasons = {name: card.refusal() for name, card in cards.items()}
    for each in listed:
        if each.card and (reason := reasons[each.card.name]):
            yield each, reason.about(each.card.name)


def _illegal(listed: list[Listed], rules: DeckRules) -> Iterator[Remark]:
    """The line named is the first that has the card, or the one that goes over its limit."""
    lines: dict[str, list[Listed]] = {}
    for each in listed:
        lines.setdefault(each.full_name, []).append(each)
    for first, *others in lines.values():
        if (card := first.card) is None:
            continue
        if barred := rules.bars(card) or (first.section == "commander" and rules.bars_as_commander(card)):
            yield Remark(first.line, barred)
        elif too_many := rules.too_many(card, sum(each.copies for each in (first, *others))):
            totals = accumulate(each.copies for each in (first, *others))
            over = (each for each, total in zip((first, *others), totals, strict=True) if rules.too_many(card, total))
            yield Remark(next(over).line, too_many)
