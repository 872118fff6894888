"""Names, lists and counts in English, and text that is safe to print."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final

from events.state import GameState
from events.values import Step, is_player

SHORT_STEP_NAMES: Final[dict[Step | None, str]] = {
    None: "",
    "untap": "untap",
    "upkeep": "upkeep",
    "draw": "draw",
    "main1": "main 1",
    "begin_combat": "combat",
    "declare_attackers": "attack",
    "declare_blockers": "block",
    "combat_damage": "damage",
    "end_combat": "combat",
    "main2": "main 2",
    "end": "end",
    "cleanup": "cleanup",
}
# Control characters, line breaks and the marks that reorder text. Joiners and wide spaces belong in some names.
_OBEYED: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Players choose their names and anyone can write a file, so neither may break a line or steer a terminal."""
    return _OBEYED.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def name_of(state: GameState, entity: int | None) -> str:
    """A player, or an object as it is or last was."""
    if entity is not None and is_player(entity):
        return _player(state, entity)
    found = None if entity is None else state.find(entity)
    if found is None:
        return "something"
    # A Room with both doors locked has no name (709.5).
    return f"{found.card}'s ability" if found.kind == "ability" else found.traits.name or found.card


def _player(state: GameState, seat: int) -> str:
    if not 0 <= seat < len(state.players):
        return f"seat {seat}"
    name = state.players[seat].name
    shared = sum(player.name == name for player in state.players) > 1
    return f"{name} (seat {seat})" if shared else name


def names_of(state: GameState, entities: Iterable[int]) -> str:
    return listed(name_of(state, entity) for entity in entities)


def listed(words: Iterable[str], joint: str = "and") -> str:
    """`Island ×2, Plains and Swamp`."""
    parts = [word if count == 1 else f"{word} ×{count}" for word, count in Counter(words).items()]
    if len(parts) < 2:
        return "".join(parts) or "nothing"
    if any("," in part for part in parts) and len(parts) > 2:
        return f"{'; '.join(parts[:-1])}; {joint} {parts[-1]}"
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def ending(text: str) -> str:
    """The text as a whole sentence."""
    return text if text.endswith((".", "!", '."')) else f"{text}."
