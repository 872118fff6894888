"""The words that the story and a card's history share."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Final

from events.state import GameState
from events.values import Bound, Casting, Choices, Step, Zone, is_player
from events.vocabulary import CastPrevented, ReboundExiled, ReboundSkipped, ZoneChanged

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
ZONE_NAMES: Final[dict[Zone, str]] = {
    "library": "the library",
    "hand": "hand",
    "battlefield": "the battlefield",
    "stack": "the stack",
    "graveyard": "the graveyard",
    "exile": "exile",
    "command": "the command zone",
    "outside": "outside the game",
}
# Control characters, line breaks and the marks that reorder text. Joiners and wide spaces belong in some names.
_OBEYED: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_IN_PLACE_OF_THE_COST: Final = {"free": " for free", "alternative": " for an alternative cost"}
_COSTS: Final = {"additional": "its additional cost"}
_STATE_BASED: Final = {
    "704.5f": "having no toughness",
    "704.5g": "lethal damage",
    "704.5h": "damage from deathtouch",
    "704.5i": "having no loyalty",
    "704.5j": "being a second legend of its name",
    "704.5m": "having nothing to enchant",
}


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
    return f"{found.card}'s ability" if found.kind == "ability" else found.traits.name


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


def marked(state: GameState, mark: str, value: Bound) -> str:
    """`monarch`, `chosen color: red`."""
    if isinstance(value, tuple):
        return f"{mark}: {names_of(state, value)}"
    return mark if value == 1 else f"{mark}: {value}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def cited(rule: str | None) -> str:
    return f" ({rule})" if rule else ""


def by_cause(state: GameState, cause: int | None) -> str:
    return "" if cause is None else f" by {name_of(state, cause)}"


def moved_by(state: GameState, move: ZoneChanged) -> str:
    """What made a card move: a spell or an ability, or else the state that it was in."""
    if move.rule in _STATE_BASED:
        return f" for {_STATE_BASED[move.rule]}"
    return " by its own effect" if move.cause and move.cause == move.object else by_cause(state, move.cause)


def cast_from(state: GameState, casting: Casting) -> str:
    if casting.zone_owner != casting.seat and casting.zone != "exile":
        return f"{name_of(state, casting.zone_owner)}'s {casting.zone}"
    return ZONE_NAMES[casting.zone]


def replaced(move: ZoneChanged) -> str:
    # A keyword, an Adventure or an Omen logs its own rule. A card's replacement leaves that of the move it changed.
    rule = move.rule if move.rule and move.rule.startswith(("702.", "715.", "720.")) else "614.1a"
    return f", because of {listed(move.replaced_by)}{cited(rule)}" if move.replaced_by else ""


def granted(event: ReboundExiled) -> str:
    return f", which {event.granted_by} granted" if event.granted_by else ""


def why_not(event: CastPrevented | ReboundSkipped) -> str:
    grounds = event.rule if event.responsible in (None, event.card) else f"{event.responsible}; {event.rule}"
    return f"{event.reason.removesuffix('.')} ({grounds})"


def announced(state: GameState, choices: Choices) -> str:
    """What was chosen for a spell or an activated ability, to follow its name."""
    words = "".join(_IN_PLACE_OF_THE_COST.get(cost, "") for cost in choices.paid)
    extras = [_COSTS.get(cost, cost) for cost in choices.paid if cost not in _IN_PLACE_OF_THE_COST]
    if choices.x is not None:
        extras.append(f"X = {choices.x}")
    return words + (f" with {listed(extras)}" if extras else "") + aimed(state, choices)


def aimed(state: GameState, choices: Choices) -> str:
    """The modes and the targets, which are all that is chosen for a trigger."""
    modes = f", choosing mode{'s' * (len(choices.modes) > 1)} {listed(map(str, choices.modes))}"
    return modes * bool(choices.modes) + targeting(state, choices.targets)


def targeting(state: GameState, groups: Iterable[Iterable[int]]) -> str:
    targets = [target for group in groups for target in group]
    return f", targeting {names_of(state, targets)}" if targets else ""


def ending(text: str) -> str:
    """The text as a whole sentence."""
    return text if text.endswith((".", "!", '."')) else f"{text}."
