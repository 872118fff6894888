"""201.4: the real card that a player means by a name. No deck is looked at, so an answer tells nothing of one."""

from typing import Final

from events.choices import name_pick
from server.cards.imported.card_finder import CardFinder, Known
from server.cards.imported.store import ImportedCards
from server.cards.names import plain, pool_names
from server.cards.pool import POOL
from server.rules.actions.naming import nameable_faces

_MOST_SUGGESTED: Final = 12


class NoSuchName(Exception):
    """Its message is for the player."""


def faces_of(card: Known) -> dict[str, str]:
    """Their type lines, by name."""
    if card.oracle is None:
        return nameable_faces(POOL[card.name].printed)
    return {face.name: face.type_line for face in card.oracle.faces}


def pick_for_name(imported: ImportedCards, typed: str) -> str:
    """The answer to a `card_name` decision, as the rules take it."""
    finder = CardFinder(imported)
    candidates = finder.candidates(typed)
    if len(candidates) != 1:
        why = finder.why_not(typed, candidates)
        raise NoSuchName(why[0].upper() + why[1:])
    faces = faces_of(candidates[0])
    meant = [name for name in faces if plain(name) == plain(typed) or len(faces) == 1]
    if not meant:
        raise NoSuchName(f"Name one face of that card: {' or '.join(faces)}.")
    return name_pick(meant[0], faces[meant[0]])


def names_beginning(imported: ImportedCards, typed: str) -> list[str]:
    """English names, for suggestions."""
    start, finder = plain(typed), CardFinder(imported)
    built_in = (card for key, card in pool_names().spellings.items() if key.startswith(start))
    cards = (finder.english(name) for name in {*built_in, *imported.beginning(start, _MOST_SUGGESTED)})
    names = {name for card in cards if card for name in faces_of(card) if plain(name).startswith(start)}
    return sorted(names, key=plain)[:_MOST_SUGGESTED]
