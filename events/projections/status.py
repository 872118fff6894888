from msgspec.structs import replace

from events import vocabulary as ev
from events.projections.registry import claim_id, only_tell, projects
from events.state import GameState
from events.values import is_player

only_tell(ev.DamagePrevented, ev.LimitReached)


@projects(ev.Tapped)
def tapped(state: GameState, event: ev.Tapped) -> None:
    for object_id in event.objects:
        state.objects[object_id].tapped = True
    state.memory.this_turn.tapped.extend(event.objects)


@projects(ev.Untapped)
def untapped(state: GameState, event: ev.Untapped) -> None:
    for object_id in event.objects:
        state.objects[object_id].tapped = False


def _by_source(state: GameState, event: ev.ManaAdded | ev.ManaSpent) -> list[tuple[dict[int, str], str]]:
    memory = state.memory
    return [
        (memory.snow_mana, event.snow),
        (memory.artifact_mana, event.artifact),
        (memory.treasure_mana, event.treasure),
    ]


@projects(ev.ManaAdded)
def mana_added(state: GameState, event: ev.ManaAdded) -> None:
    state.players[event.seat].mana += event.mana
    for pools, part in _by_source(state, event) if event.snow or event.artifact else ():
        if part:
            pools[event.seat] = pools.get(event.seat, "") + part


@projects(ev.ManaSpent)
def mana_spent(state: GameState, event: ev.ManaSpent) -> None:
    player = state.players[event.seat]
    for mana in event.mana:
        player.mana = player.mana.replace(mana, "", 1)
    for pools, part in _by_source(state, event) if event.snow or event.artifact else ():
        for mana in part:
            if left := pools.pop(event.seat, "").replace(mana, "", 1):
                pools[event.seat] = left
    if event.spell is not None:
        state.memory.this_turn.artifact_mana_spent[event.spell] = len(event.artifact), len(event.treasure)


@projects(ev.ManaEmptied)
def mana_emptied(state: GameState, event: ev.ManaEmptied) -> None:
    state.players[event.seat].mana = ""
    for pools in (state.memory.snow_mana, state.memory.artifact_mana, state.memory.treasure_mana):
        pools.pop(event.seat, None)


@projects(ev.LifeChanged)
def life_changed(state: GameState, event: ev.LifeChanged) -> None:
    state.players[event.seat].life = event.life
    if event.reason != "correction":
        state.memory.this_turn.life.append((event.seat, event.change))


@projects(ev.DamageDealt)
def damage_dealt(state: GameState, event: ev.DamageDealt) -> None:
    state.memory.this_turn.damage.append((event.source, event.target, event.amount))
    if (source := state.find(event.source)) is not None:
        dealer = source.controller, source.traits.colors
        state.memory.this_turn.dealers.append((*dealer, event.target, event.amount, event.combat))
    if event.combat and is_player(event.target) and (source := state.find(event.source)):
        state.memory.this_turn.hits.append((source.id, source.controller, source.traits))
        if (hit := (event.target, source.traits.name)) not in state.memory.hit_by:
            state.memory.hit_by.append(hit)
    if event.marked:
        state.objects[event.target].damage += event.marked
    if event.deathtouch:
        state.memory.deathtouched.append(event.target)


@projects(ev.DamageRemoved)
def damage_removed(state: GameState, event: ev.DamageRemoved) -> None:
    for object_id in event.objects:
        state.objects[object_id].damage = 0


@projects(ev.CountersChanged)
def counters_changed(state: GameState, event: ev.CountersChanged) -> None:
    target = event.target
    if event.change > 0 and not is_player(target):
        history, seat, bearer = state.memory.this_turn, putter_of(state, event), state.objects[target]
        history.counters.append((target, event.counter, seat, event.total))
        types = bearer.traits.types if bearer.zone == "battlefield" else ()
        history.counted_types += [(seat, each) for each in types if (seat, each) not in history.counted_types]
    counters = state.players[target].counters if is_player(target) else state.objects[target].counters
    if event.total:
        counters[event.counter] = event.total
    else:
        del counters[event.counter]


@projects(ev.MarkChanged)
def mark_changed(state: GameState, event: ev.MarkChanged) -> None:
    target = event.target
    marks = state.players[target].marks if is_player(target) else state.objects[target].marks
    if event.value is None:
        del marks[event.mark]
    else:
        marks[event.mark] = event.value


@projects(ev.Attached)
def attached(state: GameState, event: ev.Attached) -> None:
    attachment = state.objects[event.object]
    state.memory.this_turn.hosts.append((event.object, attachment.attached_to or 0))
    attachment.attached_to, attachment.timestamp = event.target, event.timestamp
    claim_id(state, event.timestamp)


@projects(ev.Unattached)
def unattached(state: GameState, event: ev.Unattached) -> None:
    attachment = state.objects[event.object]
    state.memory.this_turn.hosts.append((event.object, attachment.attached_to or 0))
    attachment.attached_to = None


@projects(ev.Transformed)
def transformed(state: GameState, event: ev.Transformed) -> None:
    permanent = state.objects[event.object]
    permanent.timestamp = event.timestamp
    state.memory.this_turn.transformations.append((event.object, event.timestamp))
    if permanent.copiable:
        # Its own card turns over, which may change nothing that shows.
        permanent.copiable = (replace(permanent.copiable[0], face=event.face), *permanent.copiable[1:])
    else:
        permanent.face, permanent.traits = event.face, state.cards[permanent.definition].faces[event.face].traits
    claim_id(state, event.timestamp)


@projects(ev.TraitsChanged)
def traits_changed(state: GameState, event: ev.TraitsChanged) -> None:
    state.objects[event.object].traits = event.traits


@projects(ev.ControlChanged)
def control_changed(state: GameState, event: ev.ControlChanged) -> None:
    changed = state.objects[event.object]
    changed.controller = event.controller
    changed.summoning_sick = changed.zone == "battlefield"


@projects(ev.ReplacementApplied)
def replacement_applied(state: GameState, event: ev.ReplacementApplied) -> None:
    if event.doing == "losing the game":
        state.players[event.subject].drew_from_empty_library = False  # 704.5b


def putter_of(state: GameState, event: ev.CountersChanged) -> int:
    """Who controls the source of the damage (120.3d), or else what is resolving, or else the object (122.6a)."""
    if event.by is not None:
        return event.by
    sources = [source for source, target, _ in state.memory.this_turn.damage if target == event.target]
    by = sources[-1] if sources and event.rule == "120.3d" else event.cause
    return (state.find(by or 0) or state.objects[event.target]).controller
