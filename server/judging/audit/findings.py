"""What an audit comes to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from events import vocabulary as ev
from events.batches import Batch
from replays.checks.finding import DifferingSegment, Finding
from replays.telling.phrases import counted, listed
from server.rules.versions import VERSIONS, current_version, is_newer


class Stretch(NamedTuple):
    """The batches from `first` on were played under one rules version."""

    version: str
    first: int


def stretches_of(batches: Sequence[Batch]) -> list[Stretch]:
    return [
        Stretch(event.rules_version, seq)
        for seq, batch in enumerate(batches, 1)
        for event in batch.events
        if isinstance(event, ev.TableOpened | ev.RulesVersionChanged)
    ]


def finding_of(
    batches: Sequence[Batch], segments: int, agreed: int, differing: Sequence[DifferingSegment], stopped_at: int | None
) -> Finding:
    """`stopped_at` is the batch after which the rules were not run."""
    tally = f"{agreed:,} of {counted(segments, 'segment')} agree."
    if worst := min(
        _objections(batches, differing, stopped_at), key=lambda each: (each.status, each.seq), default=None
    ):
        finding = replace(worst, detail=f"{worst.detail} {tally}")
    else:
        finding = Finding("passed", " ".join(_remarks(batches, segments)))
    return replace(finding, segments=segments, agreed=agreed, differing=tuple(differing))


def _objections(
    batches: Sequence[Batch], differing: Sequence[DifferingSegment], stopped_at: int | None
) -> Iterator[Finding]:
    stretches = stretches_of(batches)
    for version, first in stretches:
        if is_newer(version):
            ours = f"these are version {current_version()}: upgrade Rebound to check it"
            yield Finding("unchecked", f"The game claims rules version {version}, and {ours}.", first)
        elif version not in VERSIONS:
            yield Finding("failed", f'No release had rules version "{version[:40]}".', first)
    if seq := _past_the_end(batches):
        yield Finding("failed", "The game was already over.", seq)
    # Nothing is known of what newer rules allow.
    newer_from = next((first for version, first in stretches if is_newer(version)), len(batches) + 1)
    for each in differing:
        if each.changes:
            detail = "Today's rules play this otherwise, which a change to them can explain."
            yield Finding("unchecked", detail, each.seq, each.difference)
        elif each.seq < newer_from:
            unexplained = "" if each.rules_version == current_version() else " No change to the rules explains that."
            yield Finding("failed", each.cause + unexplained, each.seq, each.difference)
    for seq in _returns(stretches):
        if any(isinstance(event, ev.StateSet) for event in batches[seq - 1].events):
            yield Finding(
                "unchecked", "The game went back to earlier rules, and was rewound. That may be needless.", seq
            )
    if stopped_at is not None:
        yield Finding("unchecked", "Too much differs, so the rules were not run past this batch.", stopped_at)


def _past_the_end(batches: Sequence[Batch]) -> int | None:
    for seq, batch in enumerate(batches, 1):
        kinds = [*map(type, batch.events)]
        if ev.GameEnded in kinds[:-1]:
            return seq
        if ev.GameEnded in kinds:
            return seq + 1 if seq < len(batches) else None
    return None


def _returns(stretches: Sequence[Stretch]) -> Iterator[int]:
    """The batches at which the version changes to one that is no later than any before."""
    latest = 0
    for version, first in stretches:
        if version in VERSIONS and int(version) <= latest:
            yield first
        elif version in VERSIONS:
            latest = int(version)


def _remarks(batches: Sequence[Batch], segments: int) -> Iterator[str]:
    events = [event for batch in batches for event in batch.events]
    answers = counted(sum(isinstance(event, ev.DecisionAnswered) for event in events), "answer")
    yield f"Running {answers} again gives the same game in {'each of ' * (segments > 1)}{counted(segments, 'segment')}."
    versions = list(dict.fromkeys(version for version, _ in stretches_of(batches)))
    if versions != [current_version()]:
        yield f"It was played under rules version{'s' * (len(versions) > 1)} {listed(versions)}."
    for reason, who in (("judge", "A judge"), ("upgrade", "An upgrade")):
        if rewinds := sum(isinstance(event, ev.StateSet) and event.reason == reason for event in events):
            yield f"{who} took the game back {counted(rewinds, 'time')}."
    if changed := sorted({event.printed.name for event in events if isinstance(event, ev.CardChanged)}):
        yield f"An upgrade changed {listed(changed)}."
    if any(isinstance(event, ev.GameAwarded) for event in events):
        yield "A judge decided the result."
