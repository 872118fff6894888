"""The inputs that end a game without playing it out: an agreed draw, a judge's award, and abandoning it."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.projections import apply, fold
from events.vocabulary import Event
from server.rules.core.refusal import Refused
from server.rules.effects.face_seers import last_reveals
from server.rules.projector.table_inputs import (
    Settings,
    require_judge,
    require_not_over,
    require_playing,
    require_running,
    require_seated,
)


class Endings(Settings):
    def offer_draw(self, seat: int) -> list[Event]:
        require_running(self.state)
        require_playing(self.state, seat)
        if self.state.players[seat].offers_draw:
            raise Refused("not_now", "You have already offered a draw.")
        offer = ev.DrawOffered(seat)
        if all(player.offers_draw for player in self.state.players if player.playing and player.seat != seat):
            return self._end(offer, ev.GameEnded((), "the players agreed to a draw", "104.4i"))
        apply(self.state, offer)
        return [offer]

    def decline_draw(self, seat: int) -> list[Event]:
        return self.note(ev.DrawDeclined(seat))

    def award(self, winners: Sequence[int], text: str = "") -> list[Event]:
        require_running(self.state)
        require_judge(self.state)
        for seat in winners:
            require_seated(self.state, seat)
        winners = tuple(sorted(set(winners)))
        return self._end(ev.GameAwarded(winners, text), ev.GameEnded(winners, "a judge decided it", ""))

    def abandon(self, reason: str) -> list[Event]:
        require_not_over(self.state)
        return self._end(ev.GameAbandoned(reason), ev.GameEnded((), reason, ""))

    def _end(self, *events: Event) -> list[Event]:
        events = (*events[:-1], *last_reveals(self.state, range(self.state.seats)), events[-1])
        fold(events, self.state)
        return list(events)
