"""A whole game's story, turn by turn."""

from itertools import groupby
from typing import Final, NamedTuple

from events import vocabulary as ev
from events.values import Step
from replays.errors import blaming
from replays.replay import Replay
from replays.telling.phrases import printable
from replays.telling.story import tell
from replays.telling.templates import Teller

_REWINDS: Final = ("judge", "upgrade", "agreed", "objection")


class Told(NamedTuple):
    """`heading` marks the line with which a turn begins, or is taken up again by a rewind."""

    seq: int
    turn: int
    step: Step | None
    text: str
    heading: bool = False


def chronicle(replay: Replay, through: int) -> list[Told]:
    """The story up to the end of batch `through`. A line that comes several times running is told once."""
    lines = []
    for seq, state, event in replay.steps():
        if seq > through:
            break
        with blaming(seq + 1):
            text = tell(state, event)
        if text is not None:
            if isinstance(event, ev.TurnBegan):
                lines.append(Told(seq, event.turn, None, text, heading=True))
            else:
                lines.append(
                    Told(seq, state.turn, event.step if isinstance(event, ev.StepSkipped) else state.step, text)
                )
        if isinstance(event, ev.StateSet) and 0 < event.state.turn != state.turn and event.reason in _REWINDS:
            with blaming(seq + 1):
                heading = printable(Teller(event.state).phrase("turn_again", event.state))
            lines.append(Told(seq, event.state.turn, None, heading, heading=True))
    runs = ((told, len(list(run))) for told, run in groupby(lines))
    return [
        told if count == 1 else told._replace(text=f"{told.text.removesuffix('.')} ({count} times).")
        for told, count in runs
    ]
