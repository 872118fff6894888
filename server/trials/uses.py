"""What there is to do with a card, and which events show that it was done."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, get_args

from msgspec.structs import fields

from events import vocabulary as ev
from events.state import GameState
from server.rules.core.catalogue import Catalogue
from server.rules.core.model.abilities import Activated, Continuous, Triggered
from server.rules.core.model.card import Card, Face
from server.rules.core.model.casting_terms import AdditionalCost, AlternativeCost, Arrival
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect, Modal
from server.rules.core.model.rule_changes import CastPermission, SpecialAction, Splice
from server.rules.stack.splicing import SPLICED
from server.trials.node_calls import Sign, sign_of

Path = tuple[Node, ...]


class Use(NamedTuple):
    """`path` leads from a face of the card to an ability or an effect, or ends at the face, to be played.

    `way` is a keyword with which to play it. A use that the log does not show has a `sign`.
    """

    text: str
    path: Path
    way: str = ""
    sign: Sign | None = None

    @property
    def face(self) -> Face:
        assert isinstance(self.path[0], Face)
        return self.path[0]


def uses_of(card: Card, catalogue: Catalogue) -> dict[str, Use]:
    """By the keys that `used_in` gives. The card must be the catalogue's own."""
    uses: dict[str, Use] = {}
    for number, face in card.playable_faces:
        title = face.traits.name
        manner = f" with {face.cast_with}" if face.cast_with else ""
        uses[_face_key(card.name, number)] = Use(f"Play {title}{manner}.", (face,))
        for way in _ways(face):
            uses[_way_key(card.name, way)] = Use(f"Play {title} with {way}.", (face,), way)
    paths = {path[-1]: (face, path) for face in card.faces for path in _paths((face,))}
    for number, (node, (face, path)) in enumerate(paths.items()):
        if isinstance(node, Activated | Triggered | ManaAbility):
            uses[catalogue.key(node)] = Use(catalogue.text(node), path)
        elif (sign := sign_of(node)) and not _is_merged(path) and (text := _unlogged(face, path[-2], node)):
            uses[f"{card.name}: sign {number}"] = Use(text, path, sign=sign)
    return uses


def _is_merged(path: Path) -> bool:
    """Such an effect is used whenever the one that merges it is."""
    return any(path[-1] in each.merged() for each in path if isinstance(each, Effect))


def _unlogged(face: Face, parent: Node, node: Node) -> str:
    """The words for a node that has a sign. There are none if it is no use of its own."""
    if isinstance(node, Effect) and isinstance(parent, Effect) and _runs(parent, node):
        return f"The {'mode' if isinstance(parent, Modal) else 'instruction'}: {node.describe(face.words())}."
    # 702.190b: a keyword may say how a permanent enters, on a card that is none.
    if isinstance(node, Effect) or (isinstance(node, Arrival) and not face.characteristics.is_permanent):
        return ""
    return f"Applying: {node.describe(face.words())}"


def _runs(parent: Effect, effect: Effect) -> bool:
    """An effect runs what is in its fields that take any effect. Where a field takes one kind, it may only read it."""
    held = (getattr(parent, name) for name in _effect_fields(type(parent)))
    return any(effect in (each if isinstance(each, tuple) else [each]) for each in held)


@cache
def _effect_fields(kind: type[Node]) -> list[str]:
    return [each.name for each in fields(kind) if Effect in (each.type, *get_args(each.type))]


def _paths(path: Path) -> Iterator[Path]:
    yield path
    machinery = _machinery(type(path[-1]))
    for child in path[-1].children():
        if not machinery or repr(child) not in machinery:
            yield from _paths((*path, child))


@cache
def _machinery(kind: type[Node]) -> frozenset[str]:
    """What such a node has on every card, and may never need: a continuous effect, or a stock such as rooms.

    A card's nodes are copies, so they are known by their `repr`.
    """
    stocks = ((each,) if isinstance(each, Continuous) else each for each in kind.__struct_defaults__)
    return frozenset(repr(node) for stock in stocks if isinstance(stock, tuple) for node in stock)


def _ways(face: Face) -> Iterator[str]:
    for part in face.characteristics.parts:
        if isinstance(part, SpecialAction):
            yield part.action
        elif isinstance(part, Splice):
            yield "splice"
        elif isinstance(part, AlternativeCost | AdditionalCost | CastPermission):
            yield from filter(None, [getattr(part, "keyword", "")])


def _face_key(card: str, face: int) -> str:
    return f"{card}: face {face}"


def _way_key(card: str, way: str) -> str:
    return f"{card}: {way}"


def used_in(event: ev.Event, state: GameState) -> Iterator[str]:
    """A spell or ability counts once it resolves. `state` is that after the event's batch."""
    if isinstance(event, ev.ZoneChanged) and event.reason == "play" and event.card is not None:
        yield _face_key(event.card, event.face)
    elif isinstance(event, ev.SpecialActionTaken):
        yield _way_key(event.card, event.action)
    elif isinstance(event, ev.ResolutionBegan) and (each := state.find(event.object)) is not None:
        yield each.link.ability if each.kind == "ability" and each.link else _face_key(each.definition, each.face)
        for paid in each.choices.paid if each.choices and each.kind == "card" else ():
            spliced = paid.removeprefix(SPLICED)
            yield _way_key(each.definition, paid) if spliced == paid else _way_key(spliced, "splice")
