"""724: ending the turn or the combat phase in the middle of a resolution."""

from typing import Final

from events import vocabulary as ev
from events.values import COMBAT_STEPS
from server.rules.actions.zone_changes import move_all
from server.rules.core.game import Game
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle
from server.rules.turn.state_based import perform_state_based_actions

_TURN: Final = "end the turn"
_COMBAT: Final = "end the combat phase"


def end_the_turn(game: Game, seat: int, card: str) -> Play[None]:
    yield from _clear_the_stack(game, seat, _TURN, "the turn", "724.1")
    while len(game.state.agenda) > 1:
        game.emit(ev.StepSkipped(game.state.agenda[0][0], card, "724.1d"))


def end_the_combat_phase(game: Game, seat: int, card: str) -> Play[None]:
    if game.state.step in COMBAT_STEPS:  # 724.2g
        yield from _clear_the_stack(game, seat, _COMBAT, "the combat phase", "724.2")
        while game.state.agenda[0][0] in COMBAT_STEPS[1:]:
            game.emit(ev.StepSkipped(game.state.agenda[0][0], card, "724.2d"))


def _clear_the_stack(game: Game, seat: int, action: str, what: str, rule: str) -> Play[None]:
    state = game.state
    settle(game)
    game.emit(ev.KeywordActionTaken(seat, action, cause=game.cause))
    for waiting in list(state.triggered.values()):
        game.emit(ev.TriggerDropped(waiting.id, waiting.card, f"{what} was ended", f"{rule}a"))
    for each in game.in_zone(state.stack):
        if each.kind == "ability":
            game.emit(ev.ObjectRemoved(each.owner, "stack", each.card, f"{rule}b", each.id))
    yield from move_all(game, game.in_zone(state.stack), "exile", "exile", f"{rule}b")
    while (yield from perform_state_based_actions(game)):
        pass


def was_ended(game: Game, since: int) -> bool:
    """After the first `since` actions of the turn. If so, nobody gets priority before the next step."""
    actions = game.state.memory.this_turn.actions
    return len(actions) > since and any(action in (_TURN, _COMBAT) for _, action in actions[since:])
