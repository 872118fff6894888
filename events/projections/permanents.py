from bisect import insort

from msgspec.structs import replace

from events import vocabulary as ev
from events.projections.registry import projects
from events.projections.zones import leave_combat, put_in
from events.state import GameObject, GameState


@projects(ev.Phased)
def phased(state: GameState, event: ev.Phased) -> None:
    for object_id in event.out:
        leave_combat(state, object_id)
        state.battlefield.remove(object_id)
        state.phased_out[object_id] = state.objects.pop(object_id)
    for object_id in event.back:
        state.objects[object_id] = state.phased_out.pop(object_id)
        insort(state.battlefield, object_id)


@projects(ev.SpellPrepared)
def spell_prepared(state: GameState, event: ev.SpellPrepared) -> None:
    seat, traits = event.controller, state.cards[event.definition].faces[event.face].traits
    copy = GameObject(event.object, event.card, event.definition, seat, seat, seat, "exile", traits, event.object)
    copy.kind, copy.face = "copy", event.face
    put_in(state, copy)


@projects(ev.DoorsChanged)
def doors_changed(state: GameState, event: ev.DoorsChanged) -> None:
    room = state.objects[event.object]
    room.copiable = tuple(replace(e, face=event.face) if e.definition == room.definition else e for e in room.copiable)
    room.face, room.traits = event.face, state.cards[room.definition].faces[event.face].traits
