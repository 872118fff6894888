"""A record in segments, from anchor to anchor, with the faults that show without running any rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from msgspec.structs import replace

from events import vocabulary as ev
from events.batches import Batch
from events.projections import apply
from events.state import GameState
from events.vocabulary import Event
from server.judging.audit.divergence import Divergence
from server.judging.audit.shortcut_answers import ShortcutAnswers
from server.rules.core.questions import misfit
from server.rules.core.refusal import Refused
from server.rules.projector.anchors import ANCHORS, rewind_owed
from server.rules.projector.table_inputs import ASIDES, check_aside
from server.rules.versions import added_since


@dataclass
class Segment:
    """The events after the anchor in batch `began`, up to and with the next, each with its batch's seq.

    `position` is the record's after them, until the next segment is read. `versions` are those in force, in order.
    `draws` has each use of chance, as the places that the items came from. A `rewind` ends a segment in place of an
    anchor, and is not among its events. Nothing can be read after one that is `broken`.
    """

    position: GameState
    began: int
    versions: list[str]
    events: list[tuple[int, Event]] = field(default_factory=list)
    draws: dict[int | None, list[int]] = field(default_factory=dict)
    rewind: tuple[int, ev.StateSet] | None = None
    fault: Divergence | None = None
    broken: bool = False


def segments_of(batches: Sequence[Batch], position: GameState, given: int) -> Iterator[Segment]:
    """`position` is the one after the first `given` events, and is changed in place."""
    segment, shortcuts = Segment(position, 1, [position.rules_version]), ShortcutAnswers()
    for seq, event in islice(_events(batches), given, None):
        if position.over:
            break
        if event is None:
            segment.fault, segment.broken = segment.fault or Divergence(seq, "The batch has no events"), True
            break
        if isinstance(event, ev.StateSet):
            segment.rewind = seq, event
            yield segment
            apply(position, event)
        elif not _read(segment, shortcuts, seq, event):
            break
        elif isinstance(event, ANCHORS):
            yield segment
        else:
            continue
        segment = Segment(position, seq, [position.rules_version])
    if segment.events or segment.broken:
        yield segment


def _events(batches: Sequence[Batch]) -> Iterator[tuple[int, Event | None]]:
    for seq, batch in enumerate(batches, 1):
        yield from ((seq, event) for event in batch.events)
        if not batch.events:
            yield seq, None


def _read(segment: Segment, shortcuts: ShortcutAnswers, seq: int, event: Event) -> bool:
    position = segment.position
    try:
        false_shortcut = shortcuts.fault(position, seq, event)
        segment.fault = segment.fault or _contradiction(position, seq, event) or false_shortcut
        if isinstance(event, ev.LibraryShuffled):
            segment.draws[event.draw] = _places(position.players[event.seat].library, event.order)
        elif isinstance(event, ev.RandomDrawn):
            segment.draws[event.draw] = _places(event.among, event.result)
        elif isinstance(event, ev.RulesVersionChanged):
            segment.versions.append(event.rules_version)
        apply(position, event)
    except Exception:
        # A made-up event can trip the fold in any way.
        segment.fault = segment.fault or Divergence(seq, "The event does not fit the game", event)
        segment.broken = True
        return False
    segment.events.append((seq, event))
    return True


def _places(before: Sequence[int], after: Sequence[int]) -> list[int]:
    places: dict[int, list[int]] = {}
    for place, item in enumerate(before):
        places.setdefault(item, []).append(place)
    return [places[item].pop() for item in after]


def _contradiction(position: GameState, seq: int, event: Event) -> Divergence | None:
    """No change to the rules can explain these."""
    if event.type in added_since(position.rules_version):
        return Divergence(seq, f"Rules version {position.rules_version} had no such event", event)
    if rewind_owed(position):
        return Divergence(seq, "The game went on, though it had to be taken back", event)
    if isinstance(event, ev.LifeChanged) and event.life != (life := position.players[event.seat].life + event.change):
        return Divergence(seq, "The life total does not follow from the one before", event, replace(event, life=life))
    try:
        if isinstance(event, ev.DecisionAnswered):
            _check_answer(position, event)
        elif isinstance(event, ASIDES):
            check_aside(position, event)
    except Refused as refusal:
        return Divergence(seq, f"The rules refuse the recorded input: {refusal}", event)
    return None


def _check_answer(position: GameState, answer: ev.DecisionAnswered) -> None:
    decision = position.decision
    if decision is None or (decision.id, decision.seat) != (answer.id, answer.seat) or position.on_hold:
        raise Refused("stale_decision", f"Seat {answer.seat} could not answer decision {answer.id} then.")
    if answer.cancelled and not decision.cancellable:
        raise Refused("illegal_choice", "This decision cannot be cancelled.")
    if not answer.cancelled and (problem := misfit(decision, answer.choice)):
        raise Refused("illegal_choice", problem)
