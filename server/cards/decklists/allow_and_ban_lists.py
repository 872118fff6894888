"""A table's own allow and ban lists, from names as a person types them."""

from collections.abc import Sequence

from server.cards.decklists.formats import FORMATS, LONGEST_LIST, DeckRules
from server.cards.imported.card_finder import CardFinder
from server.cards.imported.errors import CardDataError
from server.cards.imported.store import imported_cards


class BadRules(ValueError):
    pass


def deck_rules(format: str, allow: Sequence[str] = (), ban: Sequence[str] = (), best_of: int = 1) -> DeckRules:
    typed, format = format, format.strip().lower()
    if format not in FORMATS:
        raise BadRules(f'no format is named "{typed[:50]}". The formats are {", ".join(FORMATS)}.')
    if best_of not in (1, 3, 5):
        raise BadRules("a match is the best of 1, 3 or 5 games.")
    if max(len(allow), len(ban)) > LONGEST_LIST:
        raise BadRules(f"a table can allow at most {LONGEST_LIST} cards, and ban as many.")
    needs_import = DeckRules(format).needs_import
    if not (allow or ban or needs_import):
        return DeckRules(format, single_game=best_of == 1)
    try:
        with imported_cards() as imported:
            if needs_import and imported.advice:
                raise BadRules(no_legalities(format, imported.advice))
            finder = CardFinder(imported)
            allowed = {_full_name(name, finder, "allow") for name in allow}
            banned = {_full_name(name, finder, "ban") for name in ban}
    except CardDataError as error:
        raise BadRules(str(error)) from None
    if allowed & banned:
        raise BadRules(f"{min(allowed & banned)} is both allowed and banned.")
    return DeckRules(format, tuple(sorted(allowed)), tuple(sorted(banned)), best_of == 1)


def no_legalities(format: str, advice: str) -> str:
    return f"{format} needs imported cards, which say what is legal. {advice}"


def _full_name(name: str, finder: CardFinder, which: str) -> str:
    cards = finder.candidates(name)
    if len(cards) != 1:
        raise BadRules(f"in the {which} list, {finder.why_not(name, cards)}")
    return cards[0].name
