"""The events that go around the rules, and when each may be logged."""

from typing import Final

from events import vocabulary as ev
from events.state import GameState
from events.vocabulary import Event
from server.rules.core.refusal import Refused

_OF_A_PLAYER: Final = (ev.PassingChanged, ev.DrawDeclined, ev.JudgeCalled)
_OF_THE_CLOCK: Final = (ev.TimeSpent, ev.TimeAdded, ev.IdleWarned)
_NEED_A_JUDGE: Final = (
    ev.TimeAdded,
    ev.GamePaused,
    ev.GameResumed,
    ev.RulingRecorded,
    ev.JudgeCalled,
    ev.JudgeCallClosed,
)
ASIDES: Final = (*_OF_A_PLAYER, *_OF_THE_CLOCK, *_NEED_A_JUDGE, ev.CasterConsentChanged, ev.RulesVersionChanged)


def require_not_over(state: GameState) -> None:
    if state.over:
        raise Refused("game_over", "This game is over.")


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
    decision = state.decision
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
    return None
