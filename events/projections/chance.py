from events import vocabulary as ev
from events.projections.registry import projects
from events.state import GameState


@projects(ev.CoinFlipped)
def coin_flipped(state: GameState, event: ev.CoinFlipped) -> None:
    del state.memory.scripted[:1]


@projects(ev.DieRolled)
def die_rolled(state: GameState, event: ev.DieRolled) -> None:
    del state.memory.scripted[:1]
