"""Today's rules, playing a recorded game. They keep their own position, and trust none of its bookkeeping."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.state import GameState
from server.judging.audit.comparing import Comparer
from server.judging.audit.divergence import Divergence
from server.judging.audit.guessing import Guesses
from server.judging.audit.lockstep import Lockstep
from server.judging.audit.segments import Segment
from server.judging.audit.tolerance import Tolerance
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.anchors import AnchoredLog, carried_back
from server.rules.projector.projector import Projector
from server.rules.projector.upgrading import catch_up


class RecordedChance(Chance):
    """Shuffles as the record did. That needs no secret, and leaves a stacked deck to the fairness check."""

    def __init__(self) -> None:
        super().__init__(b"")
        self.draws: dict[int | None, list[int]] = {}

    def order(self, state: GameState, items: Sequence[int]) -> tuple[int, ...]:
        places = self.draws.get(state.memory.random_draws, ())
        return tuple(map(items.__getitem__, places)) if sorted(places) == list(range(len(items))) else tuple(items)


class Rerun:
    """It stops at every anchor. `copied` counts the objects of the positions that it has had to start from."""

    def __init__(self, catalogue: Catalogue, chance: Chance, position: GameState) -> None:
        self._catalogue, self._chance = catalogue, chance
        self._saved: dict[int, tuple[GameState, Comparer]] = {}
        self.copied = 0
        self.take_up(position)

    @property
    def anchor(self) -> GameState:
        return self._log.anchor

    def take_up(self, position: GameState) -> None:
        """Goes on from the record's position at an anchor."""
        state = position.copy()
        catch_up(state, self._catalogue, position.rules_version)
        self._comparer = Comparer(state.memory.next_id)
        self._saved.clear()
        self._start_from(state)

    def follow(self, segment: Segment, tolerance: Tolerance) -> Divergence | None:
        """Of several tries, the one that got furthest tells where the segment differs."""
        guesses, pairs, failures = Guesses(), self._comparer.pairs, []
        while True:
            lockstep = Lockstep(self._projector, self._comparer, segment, tolerance, guesses)
            try:
                lockstep.run()
            except Divergence as divergence:
                failures.append((lockstep.place, divergence))
            else:
                self._log.extend(lockstep.given)
                if tolerance.decisions:
                    self._copy_settings(segment.position)
                return None
            if not guesses.try_again():
                _, furthest = max(failures, key=lambda failure: failure[0])
                furthest.unsettled = guesses.gave_up
                return furthest
            self._comparer.keep_first(pairs)
            self._start_from(self.anchor)

    def save(self, seq: int) -> None:
        """For a judge's rewind to batch `seq`, whose last anchor this is."""
        self._saved[seq] = self.anchor.copy(), self._comparer.copy()
        self.copied += len(self.anchor.objects)

    def rewind(self, event: ev.StateSet) -> None:
        """That the record's position is the one that it had there is for `first_false_position` to check."""
        now = self._projector.state
        if event.reason == "upgrade":
            self._start_from(carried_back(self.anchor, now))
        elif event.seq in self._saved:
            earlier, comparer = self._saved[event.seq]
            self._comparer = comparer.copy()
            self._start_from(carried_back(earlier, now))
        else:
            self.take_up(event.state)

    def _copy_settings(self, position: GameState) -> None:
        """One that a player made at a decision which these rules lack came too late for what ends it."""
        for state in (self._projector.state, self.anchor):
            for own, player in zip(state.players, position.players, strict=False):
                own.passing, own.offers_draw = player.passing, player.offers_draw

    def _start_from(self, anchor: GameState) -> None:
        self._log = AnchoredLog()
        self._log.anchor = anchor
        self._projector = Projector(self._catalogue, self._chance, anchor.copy(), stepwise=True)
        self.copied += len(anchor.objects)
