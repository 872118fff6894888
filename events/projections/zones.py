from msgspec.structs import replace

from events import vocabulary as ev
from events.projections.registry import claim_id, only_tell, projects
from events.state import GameObject, GameState
from events.values import ObjectKind, Traits, Zone

only_tell(ev.CardsRevealed, ev.CardsLookedAt)


def take_out(state: GameState, object_id: int | None, zone: Zone, owner: int) -> GameObject | None:
    """Removes an object from its zone, and keeps its last known information. A hidden one is only counted."""
    if zone == "hand":
        state.players[owner].hand_size -= 1
    elif zone == "library":
        state.players[owner].library_size -= 1
    if object_id is None:
        return None
    ids = state.ids_in(zone, owner)
    if ids[-1] == object_id:
        ids.pop()
    else:
        ids.remove(object_id)
    if zone == "battlefield" and state.combat.declared:
        leave_combat(state, object_id)
    gone = state.memory.last_known[object_id] = state.objects.pop(object_id)
    return gone


def put_in(state: GameState, new: GameObject, *, bottom: bool = False) -> None:
    state.objects[new.id] = new
    ids = state.ids_in(new.zone, new.owner)
    if bottom:
        ids.insert(0, new.id)
    else:
        ids.append(new.id)
    claim_id(state, new.id)


def leave_combat(state: GameState, object_id: int) -> None:
    combat = state.combat
    if attacked := combat.attacks.pop(object_id, None):
        state.memory.this_turn.left_attacking[object_id] = attacked
    combat.blocks = [block for block in combat.blocks if block.blocker != object_id]
    for attack in combat.attacks.values():
        if attack.target == object_id:
            combat.attacks[attack.attacker] = replace(attack, target=None)


@projects(ev.ZoneChanged)
def zone_changed(state: GameState, event: ev.ZoneChanged) -> None:
    owner, zone, new_id, card = event.owner, event.destination, event.new_object, event.card
    old = take_out(state, event.object, event.origin, owner)
    if old is not None and event.size is not None:
        old.traits = replace(old.traits, power=event.size[0], toughness=event.size[1])
    if zone == "hand":
        state.players[owner].hand_size += 1
    elif zone == "library":
        state.players[owner].library_size += 1
    if new_id is None or card is None:
        return
    if old is not None:
        if event.reason != "correction":
            state.memory.this_turn.moves.append((old.id, new_id, event.reason))
        if event.reason == "destroy" and event.cause is not None:
            state.memory.this_turn.destroyed.append((old.id, event.cause))
    elif event.part_of is not None:
        state.memory.this_turn.parts.append((event.part_of, new_id))
    elif event.unseen and event.origin == "outside":
        state.memory.brought_in_unseen.append((owner, card))
    definition = card if old is None else old.definition
    kind: ObjectKind = "card" if old is None else old.kind
    if old is not None and (old.copiable or old.face_down):
        # 400.7: it is its own card again.
        definition, kind = old.own.definition if old.own.token else card, "token" if old.own.token else "card"
    if event.face_down is not None:
        definition = card
    controller = owner if event.controller is None else event.controller
    # An event's caster is told of no deck, and so has only the name of a card that has not been shown.
    undescribed = zone == "hand" and definition not in state.cards
    traits = Traits(card) if undescribed else state.cards[definition].faces[event.face].traits
    new = GameObject(new_id, card, definition, owner, controller, controller, zone, traits, new_id, kind, event.face)
    new.face_down, new.role = event.face_down, event.role
    if zone == "battlefield":
        if event.face_down is not None:
            state.memory.this_turn.actions.append((controller, "enter face down"))
        new.tapped = event.tapped
        new.summoning_sick = True
        if old is not None and old.zone == "stack":
            # 400.7d: a permanent remembers how its spell was cast.
            new.choices, new.casting, new.link = old.choices, old.casting, old.link
            if kind == "copy":
                new.kind, new.copy_exceptions = "token", old.copy_exceptions
    if event.keeps_counters and old is not None:
        new.counters = dict(old.counters)
    put_in(state, new, bottom=event.bottom)


def _created(state: GameState, event: ev.TokenCreated | ev.EmblemCreated, zone: Zone, face: int) -> GameObject:
    seat, traits = event.controller, state.cards[event.definition].faces[face].traits
    new = GameObject(event.object, event.card, event.definition, seat, seat, seat, zone, traits, event.object)
    new.face = face
    put_in(state, new)
    return new


@projects(ev.TokenCreated)
def token_created(state: GameState, event: ev.TokenCreated) -> None:
    token = _created(state, event, "battlefield", event.face)
    token.kind = "token"
    token.tapped = event.tapped
    token.summoning_sick = True
    token.copy_exceptions = event.copy_exceptions


@projects(ev.EmblemCreated)
def emblem_created(state: GameState, event: ev.EmblemCreated) -> None:
    _created(state, event, "command", 0).kind = "emblem"


@projects(ev.ObjectRemoved)
def object_removed(state: GameState, event: ev.ObjectRemoved) -> None:
    take_out(state, event.object, event.zone, event.owner)


@projects(ev.LibraryShuffled)
def library_shuffled(state: GameState, event: ev.LibraryShuffled) -> None:
    state.players[event.seat].library = list(event.order)
    if event.draw is not None:
        state.memory.random_draws = event.draw + 1


@projects(ev.LibraryArranged)
def library_arranged(state: GameState, event: ev.LibraryArranged) -> None:
    player = state.players[event.seat]
    moved = {*event.top, *event.bottom}
    rest = [card for card in player.library if card not in moved]
    player.library = [*reversed(event.bottom), *rest, *reversed(event.top)]


@projects(ev.RevealedHandChanged)
def revealed_hand_changed(state: GameState, event: ev.RevealedHandChanged) -> None:
    state.players[event.seat].revealed_hand = event.cards


@projects(ev.LibraryTopChanged)
def library_top_changed(state: GameState, event: ev.LibraryTopChanged) -> None:
    if event.revealed:
        state.players[event.seat].revealed_top = event.card
    else:
        state.players[event.seat].seen_top = event.card


@projects(ev.CardCopied)
def card_copied(state: GameState, event: ev.CardCopied) -> None:
    new, seat, traits = event.object, event.owner, state.cards[event.definition].faces[0].traits
    put_in(state, GameObject(new, event.card, event.definition, seat, seat, seat, event.zone, traits, new, "copy"))


@projects(ev.DrawFailed)
def draw_failed(state: GameState, event: ev.DrawFailed) -> None:
    state.players[event.seat].drew_from_empty_library = True
