"""104.4b: a loop of mandatory actions is a draw."""

import hashlib
from typing import Final

from events import vocabulary as ev
from events.state import GameState
from server.rules.actions.losing import end_game
from server.rules.core.game import Game

# A loop that grows, such as one that makes a token each time, never repeats a board, so it ends here.
MOST_FORCED_ROUNDS: Final = 1000
_FIRST_WATCHED_ROUND: Final = 4


def watch_for_loop(game: Game) -> None:
    """Called after triggers were put on the stack. A mark at each power of two finds a cycle of any length."""
    memory = game.state.memory
    rounds = memory.forced_triggers
    if rounds < _FIRST_WATCHED_ROUND:
        return
    mark = _digest(game.state)
    if mark == memory.loop_mark or rounds >= MOST_FORCED_ROUNDS:
        draw_by_loop(game)
    if rounds.bit_count() == 1:
        game.emit(ev.LoopWatched(mark))


def draw_by_loop(game: Game) -> None:
    end_game(game, (), "a loop of mandatory actions", "104.4b")


def _digest(state: GameState) -> str:
    """The public board without its ids, which change each time round."""
    public = (*state.battlefield, *state.exile, *(card for player in state.players for card in player.graveyard))
    objects = sorted(
        repr((each.zone, each.controller, each.traits, each.tapped, each.damage, sorted(each.counters.items())))
        for each in map(state.objects.__getitem__, public)
    )
    stack = [(each.card, each.controller, each.text) for each in map(state.objects.__getitem__, state.stack)]
    players = [(p.life, p.hand_size, p.library_size, p.mana, sorted(p.counters.items())) for p in state.players]
    # Chance can break a cycle, so a board that is reached again by luck is not the same.
    board = (objects, stack, players, state.memory.random_draws)
    return hashlib.sha256(repr(board).encode()).hexdigest()[:32]
