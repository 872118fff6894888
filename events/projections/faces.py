from msgspec.structs import replace

from events import vocabulary as ev
from events.projections.registry import claim_id, projects
from events.state import GameState
from events.values import Choices


@projects(ev.CopiableChanged)
def copiable_changed(state: GameState, event: ev.CopiableChanged) -> None:
    each, values = state.objects[event.object], event.values
    each.definition, each.face, each.copy_exceptions = values.definition, values.face, values.exceptions
    each.copiable, each.kind = event.layers, "token" if values.token else "card"
    each.traits = state.cards[values.definition].faces[values.face].traits


@projects(ev.FaceShown)
def face_shown(state: GameState, event: ev.FaceShown) -> None:
    (state.objects.get(event.object) or state.phased_out[event.object]).face_down = event.face_down


@projects(ev.TurnedFaceDown)
def turned_face_down(state: GameState, event: ev.TurnedFaceDown) -> None:
    each = state.objects[event.object]
    each.card, each.face_down, each.timestamp = event.card, event.face_down, event.timestamp
    claim_id(state, event.timestamp)


@projects(ev.TurnedFaceUp)
def turned_face_up(state: GameState, event: ev.TurnedFaceUp) -> None:
    each = state.objects[event.object]
    each.card, each.face_down, each.timestamp = event.card, None, event.timestamp
    each.choices = replace(each.choices or Choices(), x=event.x)  # 702.37f
    claim_id(state, event.timestamp)
    if each.zone == "battlefield":
        state.memory.this_turn.actions.append((event.seat, "turn face up"))
