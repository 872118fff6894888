"""Segment by segment. After one that differs, the rules take up the record's position and go on."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import starmap
from typing import Final

from events import vocabulary as ev
from events.batches import Batch
from events.projections import fold
from events.state import GameState
from replays.checks.finding import DifferingSegment, Finding
from replays.telling.phrases import ending
from server.judging.audit.concerned_cards import cards_at_work, cards_carried_over, cards_named
from server.judging.audit.divergence import Divergence
from server.judging.audit.findings import finding_of, stretches_of
from server.judging.audit.rerun import RecordedChance, Rerun
from server.judging.audit.results import false_result
from server.judging.audit.segments import Segment, segments_of
from server.judging.audit.tolerance import Tolerance
from server.judging.positions import start_of
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import NoChance
from server.rules.core.refusal import Refused
from server.rules.projector.anchors import ANCHORS, AnchoredLog, check_rewind, rewind_owed
from server.rules.projector.projector import Projector
from server.rules.projector.recovery import recover
from server.rules.versions import VERSIONS, changes_since, current_version, is_newer

# Each new start copies the position, so a file that differs everywhere must not be followed for ever.
_MOST_OBJECTS_COPIED: Final = 1_000_000
_MOST_UNEXPLAINED: Final = 100


def audit(batches: Sequence[Batch], catalogue: Catalogue) -> Finding:
    """The batches are a whole record's. A scenario's or a fork's starting position is taken as given."""
    return _Audit(batches, catalogue).finding()


class _Audit:
    def __init__(self, batches: Sequence[Batch], catalogue: Catalogue) -> None:
        self._batches, self._catalogue = batches, catalogue
        self._start = start_of(batches)
        self._chance = RecordedChance()
        self._tolerance = cache(Tolerance)
        self._wanted = _rewound_to(batches)
        stretches = stretches_of(batches)
        self._upgraded_at = next((at for version, at in stretches if version == current_version()), None)
        self._may_span_versions = self._start.kind == "fork" or len({version for version, _ in stretches}) > 1
        self._differing: list[DifferingSegment] = []
        self._segments = self._agreed = self._unexplained = 0
        self._stopped_at: int | None = None

    def finding(self) -> Finding:
        given = self._start.given or self._batches[0].events[:1]
        try:
            position = self._opening(given)
            rerun = Rerun(self._catalogue, NoChance() if self._start.kind == "scenario" else self._chance, position)
        except Exception as error:
            # A made-up position can trip the rules in any way.
            return Finding("failed", ending(f"The rules cannot begin such a game: {error}"), 1, segments=0, agreed=0)
        for segment in segments_of(self._batches, position, len(given)):
            for seq in self._wanted.get(self._segments, ()) if self._stopped_at is None else ():
                rerun.save(seq)
            self._segments += 1
            self._judge(segment, rerun)
        return finding_of(self._batches, self._segments, self._agreed, self._differing, self._stopped_at)

    def _opening(self, given: Sequence[ev.Event]) -> GameState:
        opened = given[0]
        if not isinstance(opened, ev.TableOpened):
            raise Refused("bad_table", "no table is opened")
        Projector(self._catalogue, self._chance).open(
            opened.seats, opened.format, opened.commitment, terms=opened.terms
        )
        return fold(given)

    def _judge(self, segment: Segment, rerun: Rerun) -> None:
        version = min(segment.versions, key=lambda each: int(each) if each in VERSIONS or is_newer(each) else 0)
        self._chance.draws |= segment.draws
        fault = segment.fault or self._false_rewind(segment)
        if self._stopped_at is not None:
            if fault is not None and self._unexplained < _MOST_UNEXPLAINED:
                self._note(fault, version)
            return
        divergence = rerun.follow(segment, self._tolerance(version))
        cards, changes = self._explain(segment, divergence, version, rerun.anchor) if divergence else (set(), [])
        if changes:
            fault = fault or false_result(segment)
        if fault is not None and (divergence is None or changes or fault.seq < divergence.seq):
            divergence, changes = fault, []
        if divergence is None:
            self._agreed += 1
        else:
            self._note(divergence, version, cards, changes)
        if not (segment.broken or segment.position.over):
            self._go_on(segment, rerun, agreed=divergence is None)

    def _note(
        self, divergence: Divergence, version: str, cards: set[str] | None = None, changes: Sequence[str] = ()
    ) -> None:
        cause, named = ending(divergence.cause), tuple(sorted(cards or ()))
        self._differing.append(
            DifferingSegment(divergence.seq, version, cause, named, tuple(changes), divergence.difference)
        )
        self._unexplained += not changes

    def _go_on(self, segment: Segment, rerun: Rerun, *, agreed: bool) -> None:
        seq = segment.rewind[0] if segment.rewind else segment.events[-1][0]
        try:
            if segment.rewind is not None:
                rerun.rewind(segment.rewind[1]) if agreed else rerun.take_up(segment.rewind[1].state)
            elif not agreed and isinstance(segment.events[-1][1], ANCHORS):
                rerun.take_up(segment.position)
        except Exception:
            # A made-up position can trip the rules in any way.
            self._stopped_at = seq
        if rerun.copied > _MOST_OBJECTS_COPIED or self._unexplained >= _MOST_UNEXPLAINED:
            self._stopped_at = seq

    def _explain(
        self, segment: Segment, divergence: Divergence, version: str, anchor: GameState
    ) -> tuple[set[str], list[str]]:
        """The cards concerned, and the changes that can account for the difference."""
        named = cards_named(segment, divergence, anchor)
        cards = self._catalogue.of_game(segment.position)
        concerned = {name: cards.oracle(name) for name in (*named, *cards_at_work(anchor, self._catalogue))}
        carried_over = cards_carried_over(segment, anchor, self._catalogue, upgraded=self._may_span_versions)
        carried = {name: cards.oracle(name) for name in carried_over}
        if anchor.started:
            carried = {name: oracle for name, oracle in carried.items() if name in concerned}
        in_play = {name: oracle for name, oracle in concerned.items() if name in named}
        played = [event for _, event in segment.events]
        since = [each for each in changes_since(version) if each.can_arise(segment.position, played)]
        changes = [
            each
            for each in changes_since(min(VERSIONS, key=int))
            if any(starmap(each.touches, carried.items()))
            or (
                each in since
                and (
                    each.explains(in_play if each.named else concerned, divergence.events)
                    or (divergence.unsettled and each.decisions)
                )
            )
        ]
        named |= {
            name for name, oracle in (concerned | carried).items() for each in changes if each.touches(name, oracle)
        }
        return named, [each.summary for each in changes]

    def _false_rewind(self, segment: Segment) -> Divergence | None:
        if segment.rewind is None:
            return None
        seq, event = segment.rewind
        owed, proposal = rewind_owed(segment.position), segment.position.proposal
        if owed is not None and event.seq != (proposal.seq if proposal and owed == "agreed" else seq - 1):
            return Divergence(seq, "The game was taken back to another moment than the one that was asked for")
        if event.reason == (owed or "judge"):
            try:
                check_rewind(event.state, segment.position)
            except Refused as refusal:
                return Divergence(seq, f"The rules refuse the recorded input: {refusal}")
            return None
        if event.reason != "upgrade" or not segment.events or not _changes_version(segment):
            return Divergence(seq, "The game was rewound, though neither a judge nor other rules called for it")
        if seq == self._upgraded_at and not self._must_go_back(seq):
            return Divergence(seq, "The game was rewound, though these rules could have gone on")
        return None

    def _must_go_back(self, seq: int) -> bool:
        log = AnchoredLog(event for batch in self._batches[: seq - 1] for event in batch.events)
        return ev.StateSet in map(type, recover(self._catalogue, self._chance, log)[1])


def _changes_version(segment: Segment) -> bool:
    return isinstance(segment.events[-1][1], ev.RulesVersionChanged) and segment.versions[-1] != segment.versions[-2]


def _rewound_to(batches: Sequence[Batch]) -> dict[int, set[int]]:
    """The batches to which a judge goes back, by the number of segments before their last anchor."""
    anchors = list(_anchor_seqs(batches))
    wanted: dict[int, set[int]] = {}
    for batch in batches:
        for event in batch.events:
            if isinstance(event, ev.StateSet) and event.seq is not None:
                wanted.setdefault(bisect_right(anchors, event.seq), set()).add(event.seq)
    return wanted


def _anchor_seqs(batches: Sequence[Batch]) -> Iterator[int]:
    log = [(seq, event) for seq, batch in enumerate(batches, 1) for event in batch.events]
    return (seq for seq, event in log[len(start_of(batches).given) :] if isinstance(event, ANCHORS))
