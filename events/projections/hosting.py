from msgspec.structs import replace

from events import vocabulary as ev
from events.projections.registry import only_tell, projects
from events.state import GameObject, GameState, Player

only_tell(ev.IdleWarned, ev.RulingRecorded, ev.GameAwarded, ev.GameAbandoned)


def alert_opponents(
    state: GameState, seat: int, *, trigger: GameObject | None = None, only_skips: bool = False
) -> None:
    """Something new from `seat` ends the others' skips, and is a reason for them to stop in this step."""
    for player in state.players:
        passing = player.passing
        if player.seat == seat or state.step is None or (only_skips and not (passing and passing.skipping)):
            continue
        if passing is None:
            if state.blind:
                state.memory.alerted_in[player.seat] = state.turn, state.step
        elif trigger is None or not passing.yields_to(trigger.card, trigger.text):
            player.passing = replace(passing, skipping=False, alerted_in=(state.turn, state.step))


@projects(ev.PlayerStoodUp)
def player_stood_up(state: GameState, event: ev.PlayerStoodUp) -> None:
    state.players[event.seat] = Player(event.seat, "", 0, vacant=True)


@projects(ev.PassingChanged)
def passing_changed(state: GameState, event: ev.PassingChanged) -> None:
    state.players[event.seat].passing = event.passing


@projects(ev.PassingMadeBlind)
def passing_made_blind(state: GameState, event: ev.PassingMadeBlind) -> None:
    state.blind = True


@projects(ev.TimeSpent)
def time_spent(state: GameState, event: ev.TimeSpent) -> None:
    player = state.players[event.seat]
    player.time_left = max(0, (player.time_left or 0) - event.milliseconds)


@projects(ev.TimeAdded)
def time_added(state: GameState, event: ev.TimeAdded) -> None:
    player = state.players[event.seat]
    player.time_left = (player.time_left or 0) + event.milliseconds


@projects(ev.DrawOffered)
def draw_offered(state: GameState, event: ev.DrawOffered) -> None:
    state.players[event.seat].offers_draw = True


@projects(ev.DrawDeclined)
def draw_declined(state: GameState, event: ev.DrawDeclined) -> None:
    for player in state.players:
        player.offers_draw = False


@projects(ev.CasterConsentChanged)
def caster_consent_changed(state: GameState, event: ev.CasterConsentChanged) -> None:
    state.players[event.seat].consents_to_caster = event.consents


@projects(ev.JudgeCalled)
def judge_called(state: GameState, event: ev.JudgeCalled) -> None:
    state.calls.append(event.seat)


@projects(ev.JudgeCallClosed)
def judge_call_closed(state: GameState, event: ev.JudgeCallClosed) -> None:
    state.calls.remove(event.seat)


@projects(ev.GamePaused)
def game_paused(state: GameState, event: ev.GamePaused) -> None:
    state.on_hold = True


@projects(ev.GameResumed)
def game_resumed(state: GameState, event: ev.GameResumed) -> None:
    state.on_hold = False
