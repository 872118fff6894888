"""608.2h-i: what the state would forget of a permanent: the types it entered with, and whom it fought."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import COMBAT_STEPS, Attack, Traits
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Ability, Replacement
from server.rules.core.model.parts import Selector
from server.rules.effects.state_triggers import pending_abilities
from server.rules.layers.ability_index import revive
from server.rules.layers.full import with_base_stats

# Only a permanent that entered otherwise than it is printed has one.
_ENTERED_AS: Final = Mark("entered as", str)
_NO_OBJECT: Final = -2
_ATTACKED: Final = Mark[tuple[int, ...]]("attacked", tuple)
LEFT_WHILE: Final = Mark("left while", str)
_WORE: Final = Mark[tuple[int, ...]]("wore", tuple)
_BLOCKED: Final = Mark[tuple[int, ...]]("blocked", tuple)
_BASE_POWER: Final = Mark("last base power", int)


def note_entry_type(game: Game, permanent: GameObject, traits: Traits) -> None:
    """For a permanent whose `traits` are about to be logged."""
    changed = (traits.types, traits.subtypes) != (permanent.traits.types, permanent.traits.subtypes)
    if changed and any(_arrival(each) == permanent.id for each in game.unnoticed):
        _note_types(game, permanent, traits)


def keep_entry_type(game: Game, permanent: GameObject) -> None:
    """For a permanent whose copiable values are about to change."""
    if permanent.id >= game.state.memory.this_turn.first_id and _ENTERED_AS.get(permanent) is None:
        _note_types(game, permanent, as_it_entered(game, permanent).traits)


def _note_types(game: Game, permanent: GameObject, traits: Traits) -> None:
    _ENTERED_AS.note(game, permanent.id, f"{', '.join(traits.types)} — {', '.join(traits.subtypes)}")


def _arrival(event: ev.Event) -> int | None:
    if isinstance(event, ev.ZoneChanged):
        return event.new_object
    return event.object if isinstance(event, ev.TokenCreated) else None


def as_it_entered(game: Game, permanent: GameObject) -> GameObject:
    """For one that entered this turn: a stand-in that has the types and subtypes which it had then."""
    turns = sum(each == permanent.id for each, _ in game.state.memory.this_turn.transformations)
    face = permanent.face ^ (turns % 2 and not permanent.copiable)
    traits = game.definition(permanent.definition).printed.faces[face].traits
    if (noted := _ENTERED_AS.get(permanent)) is not None:
        types, subtypes = (tuple(each.split(", ")) for each in noted.split(" — "))
        traits = replace(traits, types=types, subtypes=subtypes)
    return replace(permanent, id=_NO_OBJECT, traits=traits)


def defender_of(game: Game, creature: GameObject) -> int | None:
    state = game.state
    if attack := state.combat.attacks.get(creature.id):
        return attack.defender
    if state.step not in COMBAT_STEPS:
        return None
    if state.seats == 2:
        return 1 - state.active
    marked = _ATTACKED.get(creature)
    return marked[0] if marked else None


def attack_of(game: Game, creature: int) -> Attack | None:
    """What it is attacking, or was as it left the battlefield."""
    state = game.state
    if creature in state.objects:
        return state.combat.attacks.get(creature)
    return state.memory.this_turn.left_attacking.get(creature)


def note_defenders(game: Game) -> None:
    """Among several opponents, a spell or ability that waits may outlast the attack that it will ask about."""
    state = game.state
    if state.seats > 2 and (state.triggered or state.stack):
        for attack in state.combat.attacks.values():
            if not _ATTACKED.is_on(state.objects[attack.attacker]):
                _ATTACKED.note(game, attack.attacker, (attack.defender,))


def blocked_by(game: Game, blocker: GameObject) -> tuple[int, ...]:
    if game.exists(blocker):
        return tuple(block.attacker for block in game.state.combat.blocks if block.blocker == blocker.id)
    return _BLOCKED.get(blocker) or ()


def note_blocks(game: Game) -> None:
    """For the few blockers that have an ability which may ask after they are gone (608.2h)."""
    for blocker in game.in_zone(list(dict.fromkeys(block.blocker for block in game.state.combat.blocks))):
        if _ask_whom_it_blocked(game.traits(blocker).parts):
            _BLOCKED.note(game, blocker.id, blocked_by(game, blocker))


@lru_cache(maxsize=4096)
def _ask_whom_it_blocked(abilities: tuple[Ability, ...]) -> bool:
    return any(hasattr(node, "asks_whom_it_blocked") for ability in abilities for node in ability.walk())


def base_power(game: Game, permanent: GameObject) -> int:
    noted = None if game.exists(permanent) else _BASE_POWER.get(permanent)
    return with_base_stats(game, permanent).power if noted is None else noted


def note_base_powers(game: Game, leaving: Collection[int]) -> None:
    """For the few permanents with a waiting ability that will ask after they are gone (608.2h)."""
    for source, _, ability in pending_abilities(game) if leaving else ():
        if source is None or source not in leaving or ability is None:
            continue
        if any(hasattr(node, "asks_base_power") for node in ability.walk()):
            _BASE_POWER.note(game, source, base_power(game, game.state.objects[source]))


def note_departures(game: Game, leaving: Sequence[GameObject]) -> None:
    """For permanents that are about to leave the battlefield together."""
    blockers = {block.blocker for block in game.state.combat.blocks} & {each.id for each in leaving}
    if blockers and _ask_who_was_blocking(tuple(ability for ability, _ in game.standing(ev.ZoneChanged))):
        for blocker in sorted(blockers):
            LEFT_WHILE.note(game, blocker, "blocking")
    attached = [each for each in game.permanents() if each.attached_to is not None]
    for host in leaving if attached else ():
        if worn := tuple(each.id for each in attached if each.attached_to == host.id):
            _WORE.note(game, host.id, worn)


@lru_cache(maxsize=4096)
def _ask_who_was_blocking(abilities: tuple[Ability, ...]) -> bool:
    return any(getattr(node, "role_in_combat", "") == "blocking" for ability in abilities for node in ability.walk())


def attachments_of(game: Game, host: GameObject) -> list[GameObject]:
    """What is attached to it, or was as it left. Those may have left too."""
    if game.exists(host):
        return [each for each in game.permanents() if each.attached_to == host.id]
    return [found for each in _WORE.get(host) or () if (found := game.state.find(each))]


def forget_fights(game: Game) -> None:
    for each in game.permanents():
        for mark in (_ATTACKED, _BLOCKED) if each.marks else ():
            if mark.is_on(each):
                mark.note(game, each.id, None)


def referred_to(game: Game) -> Iterator[int]:
    """609.7a: the stack, and what it and the waiting replacement effects and delayed triggers refer to."""
    state = game.state
    for each in game.in_zone(state.stack[::-1]):
        yield from (each.id, *(() if each.source is None else (each.source,)))
        yield from sum(each.choices.targets, ()) if each.choices else ()
        bound = each.link.values.values() if each.link else ()
        yield from (entity for value in bound if isinstance(value, tuple) for entity in value)
    for waiting in state.delayed.values():
        yield from (*waiting.objects, *(() if waiting.source is None else (waiting.source,)))
    for ability, ctx in revive(game, state.effects.values()):
        if isinstance(ability, Replacement) and ctx.ongoing is not None:
            yield from ctx.ongoing.objects
            if any(isinstance(node, Selector) and node.is_source for node in ability.walk()):
                yield ctx.source.id
