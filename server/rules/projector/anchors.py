"""Anchors: the moments at which the state is all that the rules need to go on, and going back to one.

The game goes back. The table around it, and the counters, do not.
"""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.batches import Batch
from events.projections import fold
from events.state import GameState
from events.vocabulary import Event
from server.rules.core.refusal import Refused
from server.rules.projector.table_inputs import require_judge, require_not_over

ANCHORS: Final = (ev.GameStarted, ev.PriorityGranted, ev.StateSet)


class AnchoredLog:
    """A log as it is read: folded into `anchor` up to its last anchor, with the events since as its `tail`."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.anchor = GameState()
        self.tail: list[Event] = []
        self.extend(events)

    def extend(self, events: Iterable[Event]) -> None:
        tail, known = self.tail, len(self.tail)
        tail += events
        for end in range(len(tail), known, -1):
            if isinstance(tail[end - 1], ANCHORS):
                fold(tail[:end], self.anchor)
                del tail[:end]
                return

    def latest(self) -> GameState:
        """A copy of the state after the last event."""
        return fold(self.tail, self.anchor.copy())


def priority_at(batches: Iterable[Batch], seq: int) -> GameState:
    """The state at the last grant of priority up to the end of batch `seq`."""
    log, last = AnchoredLog(), 0
    for batch in batches:
        if batch.seq > seq:
            break
        last = batch.seq
        log.extend(batch.events)
    if last != seq:
        raise Refused("not_now", f"The game has no batch {seq}.")
    if log.anchor.priority is None:
        raise Refused("not_now", f"Nobody has had priority by batch {seq}.")
    return log.anchor


def rewind_owed(state: GameState) -> str | None:
    """The `reason` of the `state_set` that must come next, if one must."""
    if state.memory.objected:
        return "objection"
    proposal = state.proposal
    return "agreed" if proposal is not None and proposal.change is None and not proposal.awaited else None


def check_rewind(earlier: GameState, now: GameState) -> None:
    """Whether the game may be taken back."""
    require_not_over(now)
    if rewind_owed(now) is None:
        require_judge(now)
    require_same_players(earlier, now)


def require_same_players(earlier: GameState, now: GameState) -> None:
    if [player.playing for player in earlier.players] != [player.playing for player in now.players]:
        raise Refused("not_now", "A player has left the game since then.")


def carried_back(earlier: GameState, now: GameState) -> GameState:
    """A copy of the earlier state, with all that stays as it is now."""
    state = earlier.copy()
    state.rules_version, state.on_hold, state.calls = now.rules_version, now.on_hold, list(now.calls)
    state.blind, memory = now.blind, state.memory
    memory.shortcut, memory.alerted_in = None, {}
    memory.next_id, memory.decisions = now.memory.next_id, now.memory.decisions
    memory.random_draws = now.memory.random_draws
    memory.proposals, memory.unagreed = now.memory.proposals, list(now.memory.unagreed)
    if rewind_owed(now) == "agreed":
        memory.unagreed.pop()
    state.proposal = memory.proposed = None
    for player, today in zip(state.players, now.players, strict=True):
        player.time_left, player.consents_to_caster = today.time_left, today.consents_to_caster
        # A skip, a hold or an offer was meant for the game as it stood.
        player.passing = today.passing and replace(today.passing, skipping=False, holding=False, alerted_in=None)
        player.offers_draw = False
    return state
