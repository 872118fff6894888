"""724.1: ending the turn in the middle of a resolution."""

from typing import Final

from events import vocabulary as ev
from server.rules.actions.zone_changes import move_all
from server.rules.core.game import Game
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle
from server.rules.turn.state_based import perform_state_based_actions

_ACTION: Final = "end the turn"


def end_the_turn(game: Game, seat: int, card: str) -> Play[None]:
    state = game.state
    settle(game)
    game.emit(ev.KeywordActionTaken(seat, _ACTION, cause=game.cause))
    for waiting in list(state.triggered.values()):
        game.emit(ev.TriggerDropped(waiting.id, waiting.card, "the turn was ended", "724.1a"))
    for each in game.in_zone(state.stack):
        if each.kind == "ability":
            game.emit(ev.ObjectRemoved(each.owner, "stack", each.card, "724.1b", each.id))
    yield from move_all(game, game.in_zone(state.stack), "exile", "exile", "724.1b")
    while (yield from perform_state_based_actions(game)):
        pass
    while len(state.agenda) > 1:
        game.emit(ev.StepSkipped(state.agenda[0][0], card, "724.1d"))


def was_ended(game: Game, since: int) -> bool:
    """After the first `since` actions of the turn. If so, nobody gets priority before the cleanup step."""
    actions = game.state.memory.this_turn.actions
    return len(actions) > since and any(action == _ACTION for _, action in actions[since:])
