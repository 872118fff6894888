"""Plays a scenario's script, and says where and how it first goes wrong."""

import secrets
from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from events import vocabulary as ev
from events.fairness import SECRET_BYTES, commitment_to
from events.prompts import label, prompt
from server.scenarios import by_hand, schema
from server.scenarios.actions import act
from server.scenarios.cards import ScenarioCards
from server.scenarios.errors import Impossible, StepFailed
from server.scenarios.expectations import differences
from server.scenarios.payments import Payments
from server.scenarios.playthrough import Playthrough
from server.scenarios.references import listing
from server.scenarios.setup import starting_state, table_opened
from server.scenarios.waiting import resolve, wait_until

_MOST_OPTIONS_SHOWN: Final = 30
_MOST_ATTEMPTS: Final = 100
_COIN: Final = {"heads": 1, "win": 1, "tails": 2, "lose": 2}


class Failure(NamedTuple):
    """`step` counts from 1. `error` is set when the fault is the server's, and not the script's."""

    step: int
    line: int
    text: str
    causes: tuple[str, ...]
    open_decision: str
    error: Exception | None = None


class Outcome(NamedTuple):
    """`batches` is the log as far as the game got. `secret` salts its hashes if it is saved."""

    scenario: schema.Scenario
    batches: list[list[ev.Event]]
    secret: bytes
    failure: Failure | None

    def report(self) -> str:
        scenario, failure = self.scenario, self.failure
        if failure is None:
            return f"ok    {scenario.source}: {scenario.title}"
        details = (f"step {failure.step}: {failure.text}", *failure.causes, failure.open_decision)
        return "\n      ".join((f"FAIL  {scenario.source}:{failure.line}: {scenario.title}", *details))


def run(scenario: schema.Scenario) -> Outcome:
    """Payment never looks ahead, but a script may need it to: then earlier steps are paid for in other ways."""
    secret = secrets.token_bytes(SECRET_BYTES)
    furthest, reached, waiting = None, 0, [Payments()]
    for _ in range(_MOST_ATTEMPTS):
        payments = waiting.pop(0)
        outcome = _attempt(scenario, secret, payments)
        if outcome.failure is None:
            return outcome
        if outcome.failure.step > reached:
            furthest, reached, waiting = outcome, outcome.failure.step, payments.alternatives()
        elif outcome.failure.step == reached:
            waiting += payments.alternatives(only_earlier=True)
        if not waiting:
            break
    assert furthest is not None
    return furthest


def _attempt(scenario: schema.Scenario, secret: bytes, payments: Payments) -> Outcome:
    commitment = commitment_to(secret)
    cards = ScenarioCards(scenario.cards, by_hand=scenario.terms.by_hand)
    state = starting_state(scenario.players, commitment, cards, scenario.format)
    state.terms = scenario.terms
    opening = ev.StateSet(state, "scenario")
    opening.state.memory.scripted = [each if isinstance(each, int) else _COIN[each] for each in scenario.chance]
    opened = replace(table_opened(len(scenario.players), commitment, scenario.format), terms=scenario.terms)
    play = Playthrough([[opened], [opening]])
    checked, play.name_picks = len(play.events), dict(scenario.names)
    for number, (step, line, text) in enumerate(scenario.script, 1):
        causes: tuple[str, ...] = ()
        error = None
        play.coming_order = _coming_order(scenario.script, number)
        began = play.state.memory.decisions
        try:
            if isinstance(step, schema.Expect):
                causes = tuple(differences(play, step, play.events[checked:]))
                checked = len(play.events)
            elif isinstance(step, schema.Announced) and not isinstance(step, schema.Announce):
                payments.take(play, number, step)
            else:
                _take(play, step)
        except StepFailed as failed:
            causes = (str(failed),)
        except Exception as bug:
            # As at a table, a bug halts this game and no other.
            causes, error = (f"this is a bug in the server, please report it: {bug!r}",), bug
        if causes:
            failure = Failure(number, line, text, causes, _open_decision(play), error)
            return Outcome(scenario, play.batches, secret, failure)
        if not isinstance(step, schema.Expect | schema.MustBeRefused):
            play.steps_began.append(began)
    return Outcome(scenario, play.batches, secret, None)


def _coming_order(script: Sequence[schema.Line], done: int) -> schema.Order | None:
    for place in range(done, len(script)):
        if not isinstance(step := script[place].step, schema.Expect | schema.MustBeRefused):
            return step if isinstance(step, schema.Order) else None
    return None


def _take(
    play: Playthrough, step: schema.Action | schema.Correct | schema.Resolve | schema.Until | schema.MustBeRefused
) -> None:
    if isinstance(step, schema.ByHandStep):
        by_hand.take(play, step)
    elif isinstance(step, schema.Action):
        act(play, step)
    elif isinstance(step, schema.Resolve):
        resolve(play, step)
    elif isinstance(step, schema.Until):
        wait_until(play, step.until)
    else:
        # It is tried on a copy, since a step can fail after its first answers have been taken.
        trial = Playthrough(play.batches, play.steps_began)
        trial.name_picks = play.name_picks
        try:
            _take(trial, step.step)
        except Impossible:
            return
        raise StepFailed("expected the step to be refused, found that it is allowed")


def _open_decision(play: Playthrough) -> str:
    state, decision = play.state, play.state.decision
    moment = f"turn {state.turn}, {state.step}"
    if decision is None:
        return f"open decision: none, {'as the game is over' if state.over else moment}"
    options = listing(label(state, decision, option) for option in play.options()[:_MOST_OPTIONS_SHOWN])
    who = state.players[decision.seat].name
    return f"open decision: {decision.kind} for {who} ({moment}): {prompt(state, decision)} {options}"
