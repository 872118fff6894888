"""404.3, 613.7m: the order of what happens at once, which players choose where public facts say that it can matter."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple, TypeVar

from events.state import EVERYONE, GameObject
from events.values import HIDDEN_ZONES, Option
from server.rules.core.asking import Ask, has_id_for
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Layer, ReadsGraveyardOrder
from server.rules.core.model.rule_changes import HandLimit
from server.rules.core.proposals import Move
from server.rules.core.questions import Play, afresh
from server.rules.layers.copiable import as_it_would_enter
from server.rules.layers.keyword_counters import KEYWORD_COUNTERS

T = TypeVar("T")


class Stamped(NamedTuple):
    """An object that is about to get a timestamp. `choices` are made as it enters, with its keyword `counters`."""

    subject: GameObject
    name: str
    controller: int
    abilities: tuple[Ability, ...]
    host: int | None
    choices: Hashable = ()
    counters: tuple[str, ...] = ()


class _Influence(NamedTuple):
    """`reach` is the one thing that it applies to, or None if it may apply to any."""

    layer: Hashable
    commutes: bool
    reach: Hashable


def in_chosen_order(game: Game, moves: list[Move]) -> Play[list[Move]]:
    """The order in which to log moves that happen at once."""
    for seat in game.apnap():
        places = [at for at, each in enumerate(moves) if each.subject.owner == seat and _buries_a_card(each)]
        cards = [moves[at].subject for at in reversed(places)]
        if len({card.card for card in cards}) > 1 and graveyard_order_matters(game, seat, moves):
            top_down = yield from afresh(game, partial(_order, game, seat, "order_graveyard", "graveyard", cards))
            moves = _rearranged(moves, [places[-1 - each] for each in reversed(top_down)])
    places = [at for at, each in enumerate(moves) if each.destination == "battlefield" and not each.cancelled]
    order = yield from timestamp_order(game, [_entering(game, moves[at]) for at in places])
    return _rearranged(moves, [places[each] for each in order])


def timestamp_order(game: Game, stamped: Sequence[Stamped]) -> Play[list[int]]:
    """Their places, earliest first. Only those whose effects might override each other's are rearranged."""
    influences = {at: found for at, each in enumerate(stamped) if (found := _influences(at, each))}
    alike: dict[Hashable, list[int]] = {}
    for at in influences:
        alike.setdefault(stamped[at][1:], []).append(at)
    rivals = [
        (first, second)
        for first, second in combinations(alike.values(), 2)
        if any(_clash(one, other) for one in influences[first[0]] for other in influences[second[0]])
    ]
    contested, order = sorted({at for pair in rivals for group in pair for at in group}), []
    for seat in game.apnap() if rivals else ():
        theirs = [at for at in contested if stamped[at].controller == seat]
        if any(stamped[first[0]].controller == seat == stamped[second[0]].controller for first, second in rivals):
            subjects, names = [stamped[at].subject for at in theirs], [stamped[at].name for at in theirs]
            chosen = yield from afresh(game, partial(_order, game, seat, "order_timestamps", "stamp", subjects, names))
            theirs = [theirs[each] for each in chosen]
        order += theirs
    return _rearranged(list(range(len(stamped))), order)


def _order(
    game: Game, seat: int, kind: str, action: str, objects: Sequence[GameObject], names: Sequence[str] = ()
) -> Play[list[int]]:
    ask: Ask[int] = Ask(game, seat, kind)
    for place, each in enumerate(() if game.has_left(seat) else objects):
        if not game.has_left(each.owner):
            ids = (each.id,) if game.exists(each) and has_id_for(each, seat) else ()
            ask.add(Option(f"card{place}", action, ids, names[place] if names else each.card), place)
    return ask.pick(len(ask), len(ask), ordered=True)


def _rearranged(items: list[T], order: Sequence[int]) -> list[T]:
    """The items at these places trade them, so as to come in this order."""
    moved = dict(zip(sorted(order), order, strict=True))
    return [items[moved.get(place, place)] for place in range(len(items))]


def _buries_a_card(move: Move) -> bool:
    return move.destination == "graveyard" and move.subject.kind == "card" and not move.cancelled


def graveyard_order_matters(game: Game, seat: int, moves: Sequence[Move]) -> bool:
    """Whether everyone knows of a card that reads the order, and that it is or may be this player's."""
    shown = [e.subject for e in moves if e.destination not in HIDDEN_ZONES and not (e.cancelled or e.face_down)]
    known = {key for key, told in game.state.memory.described_to.items() if EVERYONE in told}
    readers = {key for key in known.union(each.definition for each in shown) if _reads_order(game.definition(key))}
    if not readers:
        return False
    shown += [each for each in game.state.objects.values() if each.zone not in HIDDEN_ZONES]
    seen = [each for each in shown if each.definition in readers]
    is_out_of_sight = not readers.issubset(each.definition for each in seen)
    if any(_reads_any_graveyard(game.definition(key)) for key in readers):
        return True
    return is_out_of_sight or any(seat in (each.owner, each.controller) for each in seen)


@lru_cache(maxsize=4096)
def _reads_order(card: Card) -> bool:
    return any(isinstance(each, ReadsGraveyardOrder) for each in card.walk())


@lru_cache(maxsize=4096)
def _reads_any_graveyard(card: Card) -> bool:
    return any(isinstance(each, ReadsGraveyardOrder) and each.reads_any_graveyard for each in card.walk())


def _entering(game: Game, move: Move) -> Stamped:
    traits = game.face(as_it_would_enter(game, move)).characteristics
    choices = tuple(move.marks.items())
    counters = tuple(each for each, count in move.counters.items() if count > 0 and each in KEYWORD_COUNTERS)
    return Stamped(move.subject, traits.name, move.new_controller, traits.parts, move.attach_to, choices, counters)


def _influences(place: int, stamped: Stamped) -> list[_Influence]:
    # 613.7c: a counter that a permanent enters with gets its timestamp along with it.
    found = [_Influence(Layer.ABILITY, True, ("itself", place))] if stamped.counters else []
    for ability in stamped.abilities:
        if isinstance(ability, HandLimit):
            found.append(_Influence(HandLimit, False, None))  # 613.11
        elif isinstance(ability, Continuous) and ability.scope == "battlefield":
            subject = ability.subject
            reach = ("itself", place) if subject.is_source else None if subject.is_open else stamped.host
            changes = (each for effect in (ability, *ability.granted_effects) for each in effect.modifications)
            found += [_Influence(each.layer, each.commutes, reach) for each in changes]
    return found


def _clash(one: _Influence, other: _Influence) -> bool:
    overlap = one.reach is None or other.reach is None or one.reach == other.reach
    return overlap and one.layer == other.layer and not (one.commutes and other.commutes)
