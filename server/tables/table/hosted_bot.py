"""A bot that plays a seat on the server."""

import secrets
from collections.abc import Sequence

from events.projections import fold
from events.state import GameState
from events.values import Decision
from events.views import Audience, view_all, view_state
from events.vocabulary import Event
from server.bots import BOTS, SearchBot, remote
from server.cards import CATALOGUE
from server.lookahead.followed_game import FollowedGame
from server.rules.projector.projector import Projector, Refused
from server.tables.storage.loading import compact


class HostedBot:
    """It is shown that seat's view, and never the game itself. A search's deals follow from no more."""

    def __init__(self, kind: str, seat: int, state: GameState, secret: bytes = b"") -> None:
        self._bot = BOTS[kind](secrets.randbits(64))
        self._audience = Audience.of_seat(seat)
        self._view = view_state(state, self._audience)
        compact(self._view)
        self._followed = FollowedGame(state, CATALOGUE, secret) if self._bot.looks_ahead else None

    def see(self, events: Sequence[Event]) -> None:
        fold(view_all(events, self._audience), self._view)
        if self._followed is not None:
            self._followed.see(events)

    @property
    def may_search(self) -> bool:
        return self._followed is not None and self._followed.ready

    def question(self) -> bytes | None:
        """For `remote.think`, unless the answer is plain."""
        bot = self._bot
        if self._followed is None or (isinstance(bot, SearchBot) and not bot.would_search(self._view, self._decision)):
            return None
        return remote.question(bot, self._followed.now())

    def move(self, projector: Projector, thought: bytes | None = None) -> list[Event]:
        """`thought` is what came of its `question`."""
        decision = self._decision
        if thought is None:
            choice = self._bot.choose(self._view, decision)
        else:
            self._bot, choice = remote.conclusion(thought)
        try:
            if choice is None:
                return projector.cancel(decision.seat, decision.id)
            return projector.answer(decision.seat, decision.id, choice)
        except Refused:
            return projector.answer(decision.seat, decision.id, decision.default)

    @property
    def _decision(self) -> Decision:
        assert self._view.decision is not None
        return self._view.decision
