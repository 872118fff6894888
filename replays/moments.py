"""One moment of a game: the state, the decision that was open, and how it was answered."""

from typing import Any, NamedTuple

import msgspec

from events import vocabulary as ev
from events.projections import fold
from events.prompts import label, prompt
from events.state import GameState
from replays.errors import blaming
from replays.replay import Answer, Replay


class Moment(NamedTuple):
    """`events` is how many were folded. A `partial` moment is from before the end of batch `seq`."""

    seq: int
    state: GameState
    events: int
    answer: Answer | None = None
    partial: bool = False


def after_batch(replay: Replay, seq: int) -> Moment:
    state = replay.state_at(seq)
    answer = None if state.decision is None else replay.answer_to(state.decision)
    return Moment(seq, state, _events_through(replay, seq), answer)


def in_turn(replay: Replay, turn: int) -> Moment:
    """The turn's first decision, or its end if the server passed through all of it."""
    seq = replay.seq_of_turn(turn)
    events = replay.batch(seq).events
    for count, event in enumerate(events):
        if isinstance(event, ev.TurnBegan) and event.turn > turn:
            with blaming(seq + 1):
                state = fold(events[:count], replay.state_at(seq - 1) if seq > 1 else None)
            return Moment(seq, state, _events_through(replay, seq - 1) + count, partial=True)
    return after_batch(replay, seq)


def as_json(replay: Replay, moment: Moment) -> dict[str, Any]:
    state, decision = moment.state, moment.state.decision
    asked = msgspec.to_builtins(decision)
    if decision is not None and decision.kind != "hidden":
        asked |= {"prompt": prompt(state, decision), "min": decision.min, "max": decision.max}
        for option, shown in zip(decision.options, asked.get("options", ()), strict=True):
            shown["label"] = label(state, decision, option)
    board = msgspec.to_builtins(state, str_keys=True)
    # The rules' own bookkeeping is no part of the board.
    board.pop("memory", None)
    return {
        "game": replay.game,
        "view": replay.audience.role,
        "seat": replay.audience.seat,
        "seq": moment.seq,
        "last_seq": replay.last_seq,
        "hash": replay.hash_at(moment.seq),
        "time": replay.batch(moment.seq).time,
        "turn": state.turn,
        "step": state.step,
        "events": moment.events,
        "state": board,
        "decision": asked,
        "answer": msgspec.to_builtins(moment.answer),
    }


def _events_through(replay: Replay, seq: int) -> int:
    return sum(len(replay.batch(each).events) for each in range(1, seq + 1))
