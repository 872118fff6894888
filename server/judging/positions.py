"""A `state_set` can put anything anywhere, so each one in a record must be accounted for."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from msgspec import Struct

from events import vocabulary as ev
from events.batches import Batch
from events.state import GameState
from events.vocabulary import Event
from replays.errors import ReplayError, blaming
from server.rules.projector.anchors import AnchoredLog, carried_back
from server.rules.versions import changes_since, stored_by, stored_name


class Start(NamedTuple):
    """How a game began. `given` are the events at the head of its log that no rule produced."""

    kind: Literal["table", "scenario", "fork"]
    given: Sequence[Event] = ()


def start_of(batches: Sequence[Batch]) -> Start:
    log = [event for batch in batches[:2] for event in batch.events]
    match log:
        case [ev.TableOpened(), ev.StateSet(reason="scenario"), *_]:
            return Start("scenario", log[:2])
        case [ev.TableOpened(), ev.GameForked() as forked, ev.StateSet(reason="fork", state=position), *rest]:
            caught_up = len(list(takewhile(lambda event: isinstance(event, ev.KeysRenamed | ev.CardChanged), rest)))
            rest = rest[caught_up:]
            # One shuffle a library, or none: with more, a forger could go on until pleased.
            seats = [player.seat for player in position.players if forked.reshuffled and not player.left]
            shuffled = [event.seat for event in rest[: len(seats)] if isinstance(event, ev.LibraryShuffled)]
            granted = [event.seat for event in rest[len(seats) :][:1] if isinstance(event, ev.PriorityGranted)]
            if shuffled == seats and granted == [position.priority]:
                return Start("fork", log[: caught_up + len(seats) + 4])
    return Start("table")


def first_false_position(batches: Sequence[Batch]) -> int | None:
    """The first batch that sets a position, other than the game's start or a rewind to where the game once was."""
    log = [(seq, event) for seq, batch in enumerate(batches, 1) for event in batch.events]
    given = len(start_of(batches).given)
    rewinds = [event for _, event in log[given:] if isinstance(event, ev.StateSet)]
    if not rewinds:
        return None
    wanted = {event.seq for event in rewinds}
    anchor_at: dict[int | None, GameState] = {}
    read = AnchoredLog()
    anchor = read.anchor
    for place, (seq, event) in enumerate(log):
        try:
            with blaming(seq):
                if seq - 1 in wanted and log[place - 1][0] < seq and anchor.priority is not None:
                    anchor_at[seq - 1] = anchor.copy()
                if place >= given and isinstance(event, ev.StateSet):
                    earlier = anchor_at.get(event.seq) if event.reason in ("judge", "agreed", "objection") else None
                    earlier = anchor if event.reason == "upgrade" else earlier
                    if earlier is None or not is_as_stored(event.state, carried_back(earlier, read.latest())):
                        return seq
                read.extend([event])
        except ReplayError:
            return seq
    return None


def is_as_stored(recorded: GameState, folded: GameState) -> bool:
    """Today's fold may keep facts that the version which set the position did not, or count them otherwise."""
    stored = stored_by(recorded.rules_version)
    for change in changes_since(recorded.rules_version):
        for kind, _, field in (each.partition(".") for each in change.recounts):
            stored[kind].discard(field)
    return _stored_part(recorded, stored) == _stored_part(folded, stored)


def _stored_part(value: object, stored: dict[str, set[str]]) -> object:
    if isinstance(value, Struct):
        return {name: _stored_part(getattr(value, name), stored) for name in stored.get(stored_name(type(value)), ())}
    if isinstance(value, dict):
        return {key: _stored_part(each, stored) for key, each in value.items()}
    return [_stored_part(each, stored) for each in value] if isinstance(value, list | tuple) else value
