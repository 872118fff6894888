"""500-514: turns and steps, as a state machine over the agenda, with the turn-based actions of each step."""

from typing import Final

from events import vocabulary as ev
from events.values import COMBAT_STEPS, Step
from server.rules.actions.card_types.sagas import advance_sagas
from server.rules.actions.library import choose_discards, discard, draw
from server.rules.combat.attacking import declare_attackers
from server.rules.combat.blocking import declare_blockers
from server.rules.combat.combat_damage import combat_damage
from server.rules.core.game import Game
from server.rules.core.player_control import end_control
from server.rules.core.proposals import BeginStep
from server.rules.core.questions import Play
from server.rules.effects.durations import end_next_combat, expire
from server.rules.effects.last_known import forget_fights
from server.rules.effects.replacement import apply_replacements
from server.rules.effects.triggers import settle
from server.rules.mana.pool import empty_pool
from server.rules.turn.land_and_hand_limits import maximum_hand_size
from server.rules.turn.since_last_upkeep import forget_newcomers
from server.rules.turn.turn_order import begin_turn
from server.rules.turn.untapping import untap_step


def begin_next_step(game: Game) -> Play[Step]:
    """Ends the current step, and begins the next one that happens, in this turn or the next."""
    state = game.state
    _end_step(game)
    while True:
        if not state.agenda:
            yield from begin_turn(game)
        step = state.agenda[0][0]
        if step == "declare_blockers" and not state.combat.declared:
            step = "end_combat"  # 508.8
        if step == "draw" and state.turn == 1 and state.seats == 2:
            game.emit(ev.StepSkipped(step, rule="103.8a"))
        elif not (game.standing(BeginStep) and (yield from _is_replaced(game, step))):
            break
    game.emit(ev.StepBegan(step))
    if step == "end":
        expire(game, "your_next_end_step", lambda effect: effect.controller == state.active)
    settle(game)
    if step == "upkeep":
        forget_newcomers(game)
    if action := _TURN_BASED_ACTIONS.get(step):
        yield from action(game)
    return step


def _end_step(game: Game) -> None:
    state = game.state
    if state.step in COMBAT_STEPS and state.agenda[0][0] not in COMBAT_STEPS[1:]:
        if state.combat.declared:
            game.emit(ev.CombatEnded())
            forget_fights(game)
        expire(game, "end_of_combat")  # 511.2
        end_next_combat(game)
        end_control(game, "combat phase")
    for player in state.players:
        if player.mana:
            empty_pool(game, player.seat)


def _is_replaced(game: Game, step: Step) -> Play[bool]:
    proposal = BeginStep(game.state.active, step)
    yield from apply_replacements(game, proposal, game.state.active, game.standing(BeginStep))
    if proposal.cancelled:
        # Whatever skips the first step of combat skips the whole phase.
        for skipped in COMBAT_STEPS if step == "begin_combat" else (step,):
            game.emit(ev.StepSkipped(skipped, proposal.replaced_by[-1], "614.10"))
    return proposal.cancelled


def _draw(game: Game) -> Play[None]:
    if not game.state.players[game.state.active].left:
        yield from draw(game, game.state.active)


def _clean_up(game: Game) -> Play[None]:
    seat = game.state.active
    limit = maximum_hand_size(game, seat)
    excess = 0 if limit is None else game.state.players[seat].hand_size - limit
    if excess > 0:
        yield from discard(game, (yield from choose_discards(game, seat, excess)), "514.1")
    if damaged := tuple(each.id for each in game.permanents() if each.damage):
        game.emit(ev.DamageRemoved(damaged))
    expire(game, "end_of_turn")
    began = game.state.memory.this_turn.first_id
    expire(game, "end_of_your_next_turn", lambda effect: effect.controller == seat and effect.id < began)


_TURN_BASED_ACTIONS: Final = {
    "untap": untap_step,
    "draw": _draw,
    "main1": advance_sagas,
    "declare_attackers": declare_attackers,
    "declare_blockers": declare_blockers,
    "combat_damage": combat_damage,
    "cleanup": _clean_up,
}
