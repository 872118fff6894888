from collections.abc import Iterator

from msgspec.structs import replace

from events import vocabulary as ev
from events.projections.hosting import alert_opponents
from events.projections.registry import note_choice, projects
from events.projections.shortcuts import note_move
from events.projections.zones import leave_combat
from events.state import Combat, GameState, TurnHistory
from events.values import TURN_STEPS, Ongoing, Step

_WHOLE_TURN = tuple((step, 0) for step in TURN_STEPS)


@projects(ev.TurnBegan)
def turn_began(state: GameState, event: ev.TurnBegan) -> None:
    state.memory.active_last_turn = state.active
    state.memory.attacked_last_turn.pop(state.active, None)
    if attacked := sorted({seat for _, seat in state.memory.this_turn.players_attacked}):
        state.memory.attacked_last_turn[state.active] = attacked
    state.memory.casters_last_turn = [seat for seat, _ in state.memory.this_turn.spells]
    state.turn, state.active = event.turn, event.seat
    for away in state.phased_out.values():
        away.damage = 0  # 514.2
        away.summoning_sick &= away.controller != event.seat
    state.agenda = list(_WHOLE_TURN)
    for player in state.players:
        player.lands_played = 0
        player.offers_draw = False
        if player.passing is not None and player.passing.skipping:
            player.passing = replace(player.passing, skipping=False)
    for object_id in state.battlefield:
        permanent = state.objects[object_id]
        if permanent.controller == event.seat:
            permanent.summoning_sick = False
    state.memory.turns_taken[event.seat] = state.memory.turns_taken.get(event.seat, 0) + 1
    state.memory.this_turn = TurnHistory(first_id=state.memory.next_id)
    _forget_unreferenced(state)


def _forget_unreferenced(state: GameState) -> None:
    """Keeps memory in step with the board rather than with the length of the game."""
    known = state.memory.last_known
    state.memory.last_known = {
        object_id: known[object_id]
        for ongoing in (*state.effects.values(), *state.delayed.values(), *state.triggered.values())
        for object_id in _referred_to(ongoing)
        if object_id in known
    }


def _referred_to(ongoing: Ongoing) -> Iterator[int]:
    """Only its link tells of what was in a hidden zone, such as a source that was discarded to pay for it."""
    if ongoing.source is not None:
        yield ongoing.source
    yield from ongoing.objects
    for value in ongoing.link.values.values() if ongoing.link else ():
        if isinstance(value, tuple):
            yield from value


def _advance_to(state: GameState, step: Step) -> int:
    while True:
        planned, added_by = state.agenda.pop(0)
        if planned == step:
            return added_by


@projects(ev.StepBegan)
def step_began(state: GameState, event: ev.StepBegan) -> None:
    if event.step == "draw":
        state.memory.this_turn.draw_step_id = state.memory.next_id
    step = state.step = event.step
    state.step_added_by = _advance_to(state, step)
    state.priority = None
    state.passed.clear()
    if step in ("main1", "main2"):
        state.memory.this_turn.main_phases += 1
    elif step == "begin_combat":
        history = state.memory.this_turn
        history.combats, history.combat_attacks, history.attacking_power = history.combats + 1, (), 0
    if state.memory.forced_triggers and step != "cleanup":
        note_choice(state)


@projects(ev.StepSkipped)
def step_skipped(state: GameState, event: ev.StepSkipped) -> None:
    _advance_to(state, event.step)


@projects(ev.StepsAdded)
def steps_added(state: GameState, event: ev.StepsAdded) -> None:
    state.agenda[event.position : event.position] = [(step, event.cause or 0) for step in event.steps]


@projects(ev.PriorityGranted)
def priority_granted(state: GameState, event: ev.PriorityGranted) -> None:
    state.priority = event.seat
    state.memory.deathtouched.clear()


@projects(ev.PriorityPassed)
def priority_passed(state: GameState, event: ev.PriorityPassed) -> None:
    state.priority, state.memory.corrected = None, False
    state.passed.append(event.seat)
    if state.memory.shortcut is not None:
        note_move(state.memory.shortcut, event.seat, "pass")
    player = state.players[event.seat]
    if player.passing is not None and player.passing.holding:
        player.passing = replace(player.passing, holding=False)


@projects(ev.AttackersDeclared)
def attackers_declared(state: GameState, event: ev.AttackersDeclared) -> None:
    state.combat = Combat({attack.attacker: attack for attack in event.attacks}, declared=True)
    history = state.memory.this_turn
    history.attackers.extend(state.combat.attacks)
    history.combat_attacks = event.attacks
    history.players_attacked.extend((e.attacker, e.defender) for e in event.attacks if e.target == e.defender)
    history.attacking_power = sum(state.objects[each].traits.power or 0 for each in state.combat.attacks)
    history.attacked = sorted({each.defender for each in event.attacks if each.target == each.defender})
    alert_opponents(state, event.seat)


@projects(ev.EnteredAttacking)
def entered_attacking(state: GameState, event: ev.EnteredAttacking) -> None:
    state.combat.attacks[event.attack.attacker] = event.attack
    state.combat.declared = True


@projects(ev.AttackReselected)
def attack_reselected(state: GameState, event: ev.AttackReselected) -> None:
    state.combat.attacks[event.attack.attacker] = event.attack


@projects(ev.EnteredBlocking)
def entered_blocking(state: GameState, event: ev.EnteredBlocking) -> None:
    state.combat.blocks.append(event.block)
    if event.first:
        state.combat.blocked.append(event.block.attacker)


@projects(ev.BlockersDeclared)
def blockers_declared(state: GameState, event: ev.BlockersDeclared) -> None:
    state.combat.blocks.extend(event.blocks)
    state.memory.this_turn.blocks.extend((block.blocker, block.attacker) for block in event.blocks)
    state.combat.blocked.extend(dict.fromkeys(block.attacker for block in event.blocks))
    alert_opponents(state, event.seat)


@projects(ev.FirstStrikeBegan)
def first_strike_began(state: GameState, event: ev.FirstStrikeBegan) -> None:
    state.combat.struck_first = event.objects
    state.agenda.insert(0, ("combat_damage", state.step_added_by))


@projects(ev.RemovedFromCombat)
def removed_from_combat(state: GameState, event: ev.RemovedFromCombat) -> None:
    leave_combat(state, event.object)
    state.memory.this_turn.left_attacking.pop(event.object, None)


@projects(ev.CombatEnded)
def combat_ended(state: GameState, event: ev.CombatEnded) -> None:
    state.combat = Combat()
