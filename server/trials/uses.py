"""What there is to do with a card, and which events show that it was done."""

from collections.abc import Iterator
from typing import NamedTuple

from events import vocabulary as ev
from events.state import GameState
from server.cards.keywords.designations import GetDesignation
from server.cards.keywords.flashback import FromGraveyard
from server.cards.keywords.protection import ProtectionFromAColor, ProtectionFromTheChosenColor
from server.rules.core.catalogue import Catalogue
from server.rules.core.model.abilities import Activated, Continuous, Keyword, Resolving, Triggered
from server.rules.core.model.card import Card, Face
from server.rules.core.model.casting_terms import AdditionalCost, AlternativeCost, Arrival
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Modal
from server.rules.core.model.rule_changes import SpecialAction, Splice
from server.rules.stack.announcing import SPLICED
from server.trials.signs import Sign, branches, sign_of


class Use(NamedTuple):
    """`path` leads from a face of the card to an ability, or is the face alone, to be played.

    `way` is a keyword with which to play it, and `mode` one that the spell or ability must have.
    With a `sign`, the path leads to a static ability or to a branch of an effect.
    """

    text: str
    path: tuple[Node, ...]
    way: str = ""
    mode: int = 0
    sign: Sign | None = None


def uses_of(card: Card, catalogue: Catalogue) -> dict[str, Use]:
    """By the keys that `used_in` gives. The card must be the catalogue's own."""
    uses: dict[str, Use] = {}
    for number, face in card.playable_faces:
        title, key = face.traits.name, _face_key(card.name, number)
        uses[key] = Use(f"Play {title}{f' with {face.cast_with}' if face.cast_with else ''}.", (face,))
        uses |= _modes(key, face.spell, (face,), face)
        for way in _ways(face):
            uses[_way_key(card.name, way)] = Use(f"Play {title} with {way}.", (face,), way)
    for face in card.faces:
        for path in _paths((face,)):
            ability = path[-1]
            if isinstance(ability, Activated | Triggered | ManaAbility):
                key = catalogue.key(ability)
                uses.setdefault(key, Use(catalogue.text(ability), path))
                uses |= _modes(key, ability, path, face)
    unlogged = (use for face in card.faces for path in _paths((face,)) for use in _unlogged(path, face))
    by_node = {use.path[-1]: use for use in unlogged}
    return uses | {f"{card.name}: sign {number}": use for number, use in enumerate(by_node.values())}


def _unlogged(path: tuple[Node, ...], face: Face) -> Iterator[Use]:
    node = path[-1]
    if (sign := sign_of(node)) and not _is_idle(path, face):
        yield Use(f"Applying: {node.describe(face.words())}", path, sign=sign)
    for branch in branches(node):
        yield Use(f"The branch: {branch.describe(face.words())}.", (*path, branch), sign=Sign(branch, "run"))


def _is_idle(path: tuple[Node, ...], face: Face) -> bool:
    """What a keyword says of a permanent or a creature, on a card that is none (702.62a, 702.190b)."""
    if isinstance(path[-1], Continuous) and any(isinstance(each, Keyword) and each.name == "suspend" for each in path):
        return "Creature" not in face.traits.types
    return isinstance(path[-1], Arrival) and not face.characteristics.is_permanent


def _paths(path: tuple[Node, ...]) -> Iterator[tuple[Node, ...]]:
    yield path
    # The abilities of the monarch and of the initiative are the game's own. Protection from a color stands for five.
    if not isinstance(path[-1], GetDesignation | ProtectionFromAColor | ProtectionFromTheChosenColor):
        for child in path[-1].children():
            yield from _paths((*path, child))


def _modes(key: str, ability: Node | None, path: tuple[Node, ...], face: Face) -> dict[str, Use]:
    if not isinstance(ability, Resolving) or not isinstance(ability.effect, Modal):
        return {}
    return {
        _mode_key(key, number): Use(f"The mode: {mode.describe(face.words())}.", path, mode=number)
        for number, mode in enumerate(ability.effect.modes, 1)
    }


def _ways(face: Face) -> Iterator[str]:
    for part in face.characteristics.parts:
        if isinstance(part, AlternativeCost | AdditionalCost | FromGraveyard) and part.keyword:
            yield part.keyword
        elif isinstance(part, SpecialAction):
            yield part.action
        elif isinstance(part, Splice):
            yield "splice"
    yield from (each.name for each in face.abilities if isinstance(each, Keyword) and each.name == "madness")


def _face_key(card: str, face: int) -> str:
    return f"{card}: face {face}"


def _way_key(card: str, way: str) -> str:
    return f"{card}: {way}"


def _mode_key(key: str, mode: int) -> str:
    return f"{key}: mode {mode}"


def used_in(event: ev.Event, state: GameState) -> Iterator[str]:
    """A spell or ability counts once it resolves. `state` is that after the event's batch."""
    if isinstance(event, ev.ZoneChanged) and event.reason == "play" and event.card is not None:
        yield _face_key(event.card, event.face)
    elif isinstance(event, ev.SpecialActionTaken):
        yield _way_key(event.card, event.action)
    elif isinstance(event, ev.ResolutionBegan) and (each := state.find(event.object)) is not None:
        key = each.link.ability if each.kind == "ability" and each.link else _face_key(each.definition, each.face)
        yield key
        if each.choices is not None:
            yield from (_mode_key(key, mode) for mode in each.choices.modes)
            for paid in each.choices.paid if each.kind == "card" else ():
                spliced = paid.removeprefix(SPLICED)
                yield _way_key(each.definition, paid) if spliced == paid else _way_key(spliced, "splice")
