"""The steps in which everyone passes: `resolve` and `until`."""

from events import vocabulary as ev
from events.values import TURN_STEPS
from server.scenarios.errors import Impossible
from server.scenarios.playthrough import Playthrough
from server.scenarios.schema import Moment, Resolve


def resolve(play: Playthrough, step: Resolve) -> None:
    if play.decision.kind != "priority":
        raise Impossible("another decision is open")
    if not play.state.stack:
        raise Impossible("the stack is empty")
    resolved = 0
    while play.state.stack and not play.state.over and play.decision.kind == "priority":
        before = len(play.events)
        play.pass_priority()
        resolved += sum(isinstance(event, ev.ResolutionBegan | ev.ResolutionFailed) for event in play.events[before:])
        if step.resolve != "all" and resolved >= step.resolve:
            return


def wait_until(play: Playthrough, moment: Moment) -> None:
    while True:
        state, decision = play.state, play.decision
        if (state.turn, state.step) == (moment.turn, moment.step):
            return
        if state.turn > moment.turn:
            hint = ", in which no player decides anything" if moment.step in (TURN_STEPS[0], TURN_STEPS[-1]) else ""
            raise Impossible(f"the game has gone past {moment.step} of turn {moment.turn}{hint}")
        if decision.kind == "priority":
            play.pass_priority()
        elif decision.kind in ("attackers", "blockers") and decision.min == 0:
            play.answer([])
            play.take_forced()
        elif decision.kind == "combat_damage" and decision.seat != state.active:
            play.answer(play.default())
            play.take_forced()
        else:
            raise Impossible("a decision that the script does not answer came up on the way")
