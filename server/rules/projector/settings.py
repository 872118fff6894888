"""The inputs that need no rules, and leave the open decision as it is. Most set how a player passes priority."""

from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.projections import apply
from events.state import GameState
from events.values import Passing, Stops
from events.vocabulary import Event
from server.rules.core.refusal import Refused
from server.rules.projector.table_inputs import check_aside, require_playing

MOST_YIELDS: Final = 100


class Settings:
    state: GameState

    def note(self, event: Event) -> list[Event]:
        """Logs one of the `ASIDES`."""
        check_aside(self.state, event)
        apply(self.state, event)
        return [event]

    def set_stops(self, seat: int, stops: Stops | None) -> list[Event]:
        return self._change_passing(seat, stops=stops)

    def set_full_control(self, seat: int, on: bool) -> list[Event]:
        return self._change_passing(seat, full_control=on, skipping=False)

    def hold_priority(self, seat: int, on: bool) -> list[Event]:
        return self._change_passing(seat, holding=on, skipping=False)

    def stop_skipping(self, seat: int) -> list[Event]:
        return self._change_passing(seat, skipping=False)

    def clear_yields(self, seat: int) -> list[Event]:
        return self._change_passing(seat, yields=())

    def set_yield(self, seat: int, ability: int, on: bool) -> list[Event]:
        """`ability` is on the stack, and stands for every ability with its card and text."""
        yields, each = self._passing(seat).yields, self.state.objects.get(ability)
        if each is None or each.kind != "ability":
            raise Refused("not_now", "That is not an ability on the stack.")
        others = tuple(other for other in yields if other != (each.card, each.text))
        if on and len(others) >= MOST_YIELDS:
            raise Refused("not_now", f"A player can yield to {MOST_YIELDS} abilities.")
        return self._change_passing(seat, yields=(*others, (each.card, each.text)) if on else others)

    def _passing(self, seat: int) -> Passing:
        require_playing(self.state, seat)
        return self.state.players[seat].passing or Passing()

    def _change_passing(self, seat: int, **changes: object) -> list[Event]:
        return self.note(ev.PassingChanged(seat, replace(self._passing(seat), **changes)))
