"""The inputs that go around the rules and leave the open decision as it is: clocks, judges and passing."""

from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.projections import apply
from events.state import GameState
from events.values import Passing, Stops
from events.vocabulary import Event
from server.rules.core.refusal import Refused

_OF_A_PLAYER: Final = (ev.PassingChanged, ev.DrawDeclined, ev.JudgeCalled, ev.ShortcutShortened)
_OF_THE_CLOCK: Final = (ev.TimeSpent, ev.TimeAdded, ev.IdleWarned)
_NEED_A_JUDGE: Final = (
    ev.TimeAdded,
    ev.GamePaused,
    ev.GameResumed,
    ev.RulingRecorded,
    ev.JudgeCalled,
    ev.JudgeCallClosed,
)
_OF_THE_SERVER: Final = (ev.RulesVersionChanged, ev.PassingMadeBlind, ev.ShortcutLimited)
ASIDES: Final = (*_OF_A_PLAYER, *_OF_THE_CLOCK, *_NEED_A_JUDGE, *_OF_THE_SERVER, ev.CasterConsentChanged)


def require_not_over(state: GameState) -> None:
    if state.over:
        raise Refused("game_over", "This game is over.")


def require_running(state: GameState) -> None:
    require_not_over(state)
    if not state.started:
        raise Refused("not_started", "The game starts when every seat is taken.")


def require_seated(state: GameState, seat: int) -> None:
    if not 0 <= seat < len(state.players) or state.players[seat].vacant:
        raise Refused("not_playing", f"Nobody sits in seat {seat}.")


def require_playing(state: GameState, seat: int) -> None:
    require_seated(state, seat)
    if not state.players[seat].playing:
        raise Refused("not_playing", f"Seat {seat} has already left this game.")


def require_judge(state: GameState) -> None:
    if not state.terms.judged:
        raise Refused("no_judge", "This table has no judge.")


def check_aside(state: GameState, event: Event) -> None:
    assert isinstance(event, ASIDES)
    require_not_over(state)
    if isinstance(event, _NEED_A_JUDGE):
        require_judge(state)
    if isinstance(event, (*_OF_A_PLAYER, *_OF_THE_CLOCK)):
        require_playing(state, event.seat)
    if isinstance(event, ev.CasterConsentChanged):
        require_seated(state, event.seat)
    if problem := _pointless(state, event):
        raise Refused("not_now", problem)


def _pointless(state: GameState, event: Event) -> str | None:
    decision, shortcut = state.decision, state.memory.shortcut
    match event:
        case ev.TimeSpent() | ev.TimeAdded() | ev.IdleWarned() if state.terms.clock is None:
            return "This table has no clocks."
        case ev.TimeSpent() | ev.TimeAdded() | ev.IdleWarned() if event.milliseconds < 0:
            return "A time cannot be negative."
        case ev.TimeSpent() | ev.IdleWarned() if decision is None or decision.seat != event.seat:
            return "The clock follows the open decision."
        case ev.GamePaused() if state.on_hold:
            return "The game is already paused."
        case ev.GameResumed() if not state.on_hold:
            return "The game is not paused."
        case ev.JudgeCalled() if not state.started:
            # The seat could change hands, and its next holder would read the call.
            return "The game has not started."
        case ev.JudgeCalled() if event.seat in state.calls:
            return "You have already called a judge."
        case ev.JudgeCallClosed() if event.seat not in state.calls:
            return f"Seat {event.seat} has no open call."
        case ev.DrawDeclined() if not any(player.offers_draw for player in state.players):
            return "Nobody has offered a draw."
        case ev.PassingMadeBlind() if state.blind is not None:
            return "This table has said how it passes."
        case ev.ShortcutLimited() if shortcut is None or shortcut.seat != event.seat:
            return "That player is taking no shortcut."
        case ev.ShortcutShortened():
            if shortcut is None or decision is None or (decision.seat, decision.kind) != (event.seat, "shortcut"):
                return "No shortcut is being proposed to you."
            if not 0 <= event.after < shortcut.times:
                return f"You can ask to act after 0 to {shortcut.times - 1:,} rounds."
    return None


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

    def set_auto_pass(self, seat: int, on: bool) -> list[Event]:
        return self._change_passing(seat, auto_pass=on)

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
