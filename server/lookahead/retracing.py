"""Running the rules along a trail, so that they wait at its last decision."""

from collections import deque

from events import vocabulary as ev
from events.state import GameState
from events.vocabulary import Event
from server.lookahead.dealing import Deal
from server.lookahead.trail import Trail
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.layers.caches import GameCaches
from server.rules.projector.projector import Projector
from server.rules.projector.recovery import feed


class SharedCatalogue(Catalogue):
    """The cards of one game and of all its copies, each of which is looked up once."""

    def __init__(self, catalogue: Catalogue, state: GameState) -> None:
        vars(self).update(vars(catalogue), _state=state)
        if not isinstance(catalogue, SharedCatalogue):
            self._cards = {}

    def of_game(self, state: GameState) -> "SharedCatalogue":
        return SharedCatalogue(self, state)


class Retracing(Projector):
    def __init__(self, catalogue: Catalogue, trail: Trail) -> None:
        self._trail = trail.settled(catalogue)
        super().__init__(catalogue, Chance(self._trail.secret), self._trail.anchor)

    def retrace(self, *, asks_at_once: bool) -> list[Event]:
        """Gives the events, if any, that follow the trail's last."""
        game, state, trail = self._game, self.state, self._trail
        ahead, further, emit = deque(trail.tail), list[Event](), game.emit
        auto_pass = state.auto_pass

        def deal_if_due() -> None:
            while ahead and isinstance(deal := ahead[0], Deal):
                ahead.popleft()
                deal.apply(state, game.catalogue)
                game.chance, game.caches = Chance(deal.secret), GameCaches(game)

        def watched(event: Event) -> None:
            emit(event)
            if isinstance(event, ev.DecisionOpened):
                state.auto_pass = auto_pass
            if ahead:
                ahead.popleft()
                deal_if_due()
            else:
                further.append(event)

        # With another hand the player might have no play, and be passed for.
        state.auto_pass = auto_pass and not (asks_at_once or trail.asks_at_once)
        vars(game)["emit"] = watched
        try:
            deal_if_due()
            while ahead or self.paused:
                event, left = ahead[0] if ahead else None, len(ahead)
                if not (feed(self, event) if isinstance(event, Event) else self.proceed()):
                    raise RuntimeError("The rules did not play the same again.")
                if left and len(ahead) == left:
                    # An aside goes around the rules.
                    ahead.popleft()
                    deal_if_due()
        finally:
            del vars(game)["emit"]
            state.auto_pass = auto_pass
        return further
