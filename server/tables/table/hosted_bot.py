"""A bot that plays a seat on the server."""

import secrets
from collections.abc import Sequence

from events.projections import fold
from events.state import GameState
from events.views import Audience, view_all, view_state
from events.vocabulary import Event
from server.bots import BOTS
from server.rules.projector.projector import Projector, Refused
from server.tables.storage.loading import compact


class HostedBot:
    """It is shown that seat's view, and never the game itself."""

    def __init__(self, kind: str, seat: int, state: GameState) -> None:
        self._bot = BOTS[kind](secrets.randbits(64))
        self._audience = Audience.of_seat(seat)
        self._view = view_state(state, self._audience)
        compact(self._view)

    def see(self, events: Sequence[Event]) -> None:
        fold(view_all(events, self._audience), self._view)

    def move(self, projector: Projector) -> list[Event]:
        decision = self._view.decision
        assert decision is not None
        choice = self._bot.choose(self._view, decision)
        try:
            if choice is None:
                return projector.cancel(decision.seat, decision.id)
            return projector.answer(decision.seat, decision.id, choice)
        except Refused:
            return projector.answer(decision.seat, decision.id, decision.default)
