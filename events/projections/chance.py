from events import vocabulary as ev
from events.projections.registry import projects
from events.state import GameState


@projects(ev.CoinFlipped)
@projects(ev.DieRolled)
def tossed(state: GameState, event: ev.Event) -> None:
    del state.memory.scripted[:1]
