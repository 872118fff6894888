"""724.1: ending the turn in the middle of a resolution."""

from typing import Final

from events import vocabulary as ev
from server.rules.actions.zone_changes import move_all
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle
from server.rules.turn.state_based import perform_state_based_actions

# On the active player, until the resolution is over.
_ENDING: Final = Mark("turn is ending", str)


def end_the_turn(game: Game, card: str) -> Play[None]:
    state = game.state
    settle(game)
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
    _ENDING.set(game, state.active, "now")


def was_ended(game: Game) -> bool:
    """Asked once after each resolution. If so, nobody gets priority before the cleanup step."""
    if ended := _ENDING.is_on(game.state.players[game.state.active]):
        _ENDING.set(game, game.state.active, None)
    return ended
