"""The game from an anchor onwards. All that it carries from one grant of priority to the next is in the state."""

from typing import Final

from events import vocabulary as ev
from events.state import GameState
from server.rules.actions.losing import leave_if_conceded
from server.rules.core.game import Game
from server.rules.core.questions import Play
from server.rules.stack.resolving import resolve_top
from server.rules.stack.stacking_triggers import stack_triggers
from server.rules.turn.ending_early import was_ended
from server.rules.turn.loops import MOST_FORCED_ROUNDS, draw_by_loop, watch_for_loop
from server.rules.turn.priority import passes_unasked, take_priority
from server.rules.turn.shortcuts import priority_in_shortcut
from server.rules.turn.starting import open_game
from server.rules.turn.state_based import perform_state_based_actions
from server.rules.turn.turns import begin_next_step

# A batch is capped by grants of priority rather than by events, whose number can depend on hidden cards.
GRANTS_A_BATCH: Final = 100
# One resolution can change every permanent, so on a crowded board a grant counts for more.
_PERMANENTS_A_GRANT: Final = 128


def play_from_anchor(game: Game) -> Play[None]:
    state = game.state
    seat = state.priority
    if state.turn == 0:
        yield from leave_if_conceded(game)
        yield from open_game(game)
        yield from _advance(game)
        seat = state.active
    elif not any(player.conceded and not player.left for player in state.players):
        assert seat is not None
        seat = yield from _use_priority(game, seat)
    assert seat is not None
    yield from grant_priority(game, seat)


def grant_priority(game: Game, seat: int) -> Play[None]:
    """117.5, and all the rest of the game."""
    state = game.state
    while True:
        if game.caches.unchecked or game.unnoticed:
            yield from _put_things_right(game)
        if state.players[seat].left:
            seat = game.apnap(seat)[0]  # 800.4j
        game.grants_in_batch += 1 + len(state.battlefield) // _PERMANENTS_A_GRANT
        game.deathtouches_checked = 0
        game.emit(ev.PriorityGranted(seat))
        seat = yield from _use_priority(game, seat)


def _use_priority(game: Game, seat: int) -> Play[int]:
    """Plays up to the next grant of priority, and tells whose it is."""
    state = game.state
    if game.grants_in_batch >= GRANTS_A_BATCH or state.on_hold:
        yield None
    if state.memory.shortcut is not None:
        if not (yield from priority_in_shortcut(game, seat, state.memory.shortcut)):
            return seat
    elif state.memory.corrected:
        # The game must not run on from a board that nobody has had time to look at.
        if not (yield from take_priority(game, seat, always=True)):
            return seat
    elif not (passes_unasked(game, seat) or (yield from take_priority(game, seat))):
        return seat
    game.emit(ev.PriorityPassed(seat))
    if len(state.passed) < state.seats and (waiting := _yet_to_pass(state, seat)) is not None:
        return waiting
    if state.stack:
        actions = len(state.memory.this_turn.actions)
        yield from resolve_top(game)
        if not was_ended(game, actions):
            return state.active
    yield from _advance(game)
    return state.active


def _yet_to_pass(state: GameState, seat: int) -> int | None:
    for player in state.players[seat + 1 :] + state.players[:seat]:
        if not (player.left or player.seat in state.passed):
            return player.seat
    return None


def _advance(game: Game) -> Play[None]:
    """Goes on to the next step in which a player gets priority."""
    while True:
        step = yield from begin_next_step(game)
        if step == "cleanup":
            if (yield from _put_things_right(game)):
                game.emit(ev.StepsAdded(("cleanup",), 0, "514.3a"))
                return
        elif step != "untap":
            return


def _put_things_right(game: Game) -> Play[bool]:
    """117.5: state-based actions and triggers, until there are none. Tells whether there were any."""
    state, rounds = game.state, 0
    # A chain that ends uses up permanents, so each of those is good for one more round.
    most = MOST_FORCED_ROUNDS + len(state.battlefield)
    while True:
        if not (yield from perform_state_based_actions(game)):
            if not state.triggered:
                return rounds > 0
            yield from stack_triggers(game)
            watch_for_loop(game)
        if (rounds := rounds + 1) >= most:
            draw_by_loop(game)
