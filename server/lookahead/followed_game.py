"""A game that is played elsewhere, followed by its events so that a bot can look ahead in it."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.state import GameState
from events.vocabulary import Event
from server.lookahead.retracing import SharedCatalogue
from server.lookahead.simulation import Simulation, resumed
from server.lookahead.trail import Trail
from server.rules.core.catalogue import Catalogue
from server.rules.projector.anchors import ANCHORS


class FollowedGame:
    """It is `ready` from the first anchor on. `secret` is needed to play a shuffle since the last one again."""

    def __init__(self, state: GameState, catalogue: Catalogue, secret: bytes) -> None:
        anchor, self._decision = state.copy(), state.decision
        self._trail, self._catalogue = Trail(anchor, secret), SharedCatalogue(catalogue, anchor)
        self.ready = anchor.priority is not None and anchor.memory.shortcut is None
        if (decision := state.decision) is not None:
            self.ready = decision.kind == "priority"
            anchor.decision, anchor.memory.decisions = None, decision.id - 1
            self._trail.tail.append(ev.DecisionOpened(decision))

    def see(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, ev.DecisionOpened):
                self._decision = event.decision
            elif isinstance(event, ANCHORS):
                self.ready = True
        self._trail.extend(events, self._catalogue)

    def now(self) -> Simulation:
        """For while a decision is open."""
        self._trail.settle(self._catalogue)
        return resumed(self._trail.copy(), self._catalogue, self._decision)

    def redeal(self, seat: int, seed: int) -> Simulation:
        return self.now().redeal(seat, seed)
