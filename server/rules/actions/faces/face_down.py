"""708, 406.3: turning objects face down and face up, and what a zone change does to those that are face down."""

from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Copiable, FaceDown
from server.rules.actions.counters import place_counters
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.copying import (
    FACE_DOWN_CREATURE,
    FACE_DOWN_IN_EXILE,
    FACE_DOWN_PERMANENTS,
    ONE_FACE,
    AsTurnedFaceUp,
)
from server.rules.core.proposals import Move, PutCounters
from server.rules.core.questions import Play
from server.rules.effects.copy_layers import set_layers
from server.rules.effects.face_seers import reveal_face
from server.rules.layers.copiable import COMPONENTS, DOUBLE_FACED, with_values, worked_out

STAYS_FACE_DOWN: Final = "can't be turned face up"


def facing_after(game: Game, proposal: Move) -> tuple[str, FaceDown | None]:
    """The name under which a move is logged, and how the new object is face down. It reveals what must be (708.9)."""
    subject, zone, how = proposal.subject, proposal.destination, proposal.face_down
    own = replace(subject.own, face=0)
    # A replacement effect may have sent it elsewhere, where it is face up.
    name = (FACE_DOWN_IN_EXILE if zone == "exile" else FACE_DOWN_PERMANENTS).get(how)
    name = name if zone in ("battlefield", "stack", "exile") else None
    if subject.zone != "exile" and not (name and zone == "battlefield"):
        reveal_face(game, subject)
    if name is None:
        return own.card, None
    seen_by = proposal.seen_by if zone == "exile" else (proposal.new_controller,)
    game.describe(name)
    for seat in seen_by:
        game.describe(own.definition, seat)
    return name, FaceDown(how, seen_by, own, proposal.keeper)


def turn_face_down(game: Game, permanent: GameObject, listed: tuple[str, ...] = ()) -> None:
    """708.2: the characteristics that the effect lists are exceptions to those of a 2/2 creature."""
    cards = [each for each in permanent.layers if each.how in COMPONENTS]
    layouts = {game.definition(each.definition).layout for each in cards if ONE_FACE not in each.exceptions}
    is_meld_card = any(game.definition(e.definition).layout == "meld" and not e.token for e in cards)
    if permanent.is_face_down or is_meld_card or not layouts.isdisjoint(DOUBLE_FACED):
        return  # 708.2b, 712.16, 730.2j
    own, name = permanent.own, FACE_DOWN_CREATURE
    layers = (Copiable(name, 0, listed, card=name, token=own.token), *permanent.layers[1:])
    face_down = FaceDown("effect", (permanent.controller,), own)
    game.describe(own.definition, permanent.controller)
    game.emit(ev.TurnedFaceDown(permanent.id, name, face_down, game.next_id, game.cause))
    set_layers(game, permanent, layers, "turned")


def turn_face_up(game: Game, each: GameObject, seat: int, x: int | None = None, counter: str = "") -> Play[None]:
    """For a permanent or a card in exile. It gets a `counter` as it turns, as with megamorph."""
    if not each.is_face_down or STAYS_FACE_DOWN in game.traits(each).restrictions:
        return
    if each.zone == "battlefield" and not game.printed_face(each).characteristics.is_permanent:
        reveal_face(game, each)  # 701.40g
        return
    turn_up(game, each, seat, x)
    ctx = Context(game, each, each.controller)
    abilities = game.traits(each).parts if each.zone == "battlefield" else ()
    for counters in (
        {counter: 1} if counter else {},
        *(e.counters(ctx) for e in abilities if isinstance(e, AsTurnedFaceUp)),
    ):
        for kind, count in counters.items():
            yield from place_counters(game, PutCounters(each.id, kind, count, each.controller))


def turn_up(game: Game, each: GameObject, seat: int, x: int | None) -> None:
    own, layers = each.own, each.layers
    game.describe(own.definition)
    game.emit(ev.TurnedFaceUp(each.id, own.card, seat, game.next_id, x, game.cause))
    set_layers(game, each, (own, *layers[1:]), "turned")


def traits_if_face_up(game: Game, permanent: GameObject) -> Characteristics:
    """702.37e: for the abilities that it would have."""
    if not any(ability.removes_abilities for ability, _ in game.standing(Continuous)):
        values = worked_out(game, (permanent.own, *permanent.layers[1:]))
        return game.face(with_values(game, permanent, values)).characteristics
    trial = game.copy()
    turn_up(trial, turned := trial.state.objects[permanent.id], permanent.controller, None)
    return trial.traits(turned)
