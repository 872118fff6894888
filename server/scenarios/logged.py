"""Matches the events that a scenario expects, by tag and by field, against those that were logged."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import Struct, json

from events import vocabulary as ev
from events.state import GameState
from server.scenarios.references import listing, matching, of_entity
from server.scenarios.schema import EventPattern

_ROUTINE: Final = (ev.PriorityGranted, ev.PriorityPassed, ev.DecisionOpened, ev.DecisionAnswered, ev.StepBegan)
_MOST_SHOWN: Final = 5


def missing_events(state: GameState, patterns: Sequence[EventPattern], logged: Sequence[ev.Event]) -> Iterator[str]:
    rest, after = iter(logged), ""
    for pattern in patterns:
        if not any(_matches(state, pattern, event) for event in rest):
            yield f"events: expected {_shown(pattern)}{after}, found {_nearest(pattern, logged)}"
            return
        after = f" after {_tag(pattern)}"


def unwanted_events(state: GameState, patterns: Sequence[EventPattern], logged: Sequence[ev.Event]) -> Iterator[str]:
    for pattern in patterns:
        if found := next((event for event in logged if _matches(state, pattern, event)), None):
            yield f"no_events: expected no {_shown(pattern)}, found {json.encode(found).decode()}"


def _tag(pattern: EventPattern) -> str:
    return pattern if isinstance(pattern, str) else next(iter(pattern))


def _shown(pattern: EventPattern) -> str:
    return pattern if isinstance(pattern, str) else f"{_tag(pattern)} {json.encode(pattern[_tag(pattern)]).decode()}"


def _nearest(pattern: EventPattern, logged: Sequence[ev.Event]) -> str:
    namesakes = [event for event in logged if event.type == _tag(pattern)]
    if namesakes and not isinstance(pattern, str):
        return ", ".join(json.encode(event).decode() for event in namesakes[-_MOST_SHOWN:])
    return listing(event.type for event in logged if not isinstance(event, _ROUTINE))


def _matches(state: GameState, pattern: EventPattern, event: ev.Event) -> bool:
    tag = _tag(pattern)
    return event.type == tag and (isinstance(pattern, str) or _fits(state, pattern[tag], event))


def _fits(state: GameState, wanted: object, found: object) -> bool:
    if isinstance(wanted, dict):
        return isinstance(found, Struct) and all(
            key in found.__struct_fields__ and _fits(state, value, getattr(found, key)) for key, value in wanted.items()
        )
    if isinstance(wanted, list):
        return (
            isinstance(found, tuple)
            and len(found) == len(wanted)
            and all(_fits(state, *pair) for pair in zip(wanted, found, strict=True))
        )
    if isinstance(wanted, str) and isinstance(found, int):
        return bool(matching(state, wanted, [of_entity(state, found)]))
    # YAML reads a rule such as 603 as a number.
    return found in (wanted, str(wanted))
