"""All that it takes to bring a game back at any decision: the state at its last anchor, and the events since.

A rule that waits for an answer is a generator, which can be neither copied nor pickled. It is run again instead.
"""

from collections.abc import Iterable, Sequence
from typing import Final

from events import vocabulary as ev
from events.copying import copied
from events.projections import apply
from events.state import GameState
from events.views import Audience, view
from events.vocabulary import Event
from server.lookahead.dealing import Deal
from server.lookahead.knowledge import TELLING, Knowledge
from server.rules.core.catalogue import Catalogue
from server.rules.projector.anchors import ANCHORS

_DECISIONS: Final = (ev.DecisionOpened, ev.DecisionAnswered)
# The rules may emit these with a hidden card already picked, which a new deal must not turn into another.
_WHILE_DECIDING: Final = (ev.DecisionOpened, ev.CardDescribed, ev.KeywordActionTaken, ev.ReplacementApplied)
# So many events may wait to be folded, which bounds both memory and the cost of a copy.
_MOST_WAITING: Final = 64


def _copy_knowledge(knowledge: list[Knowledge]) -> list[Knowledge]:
    return copied(knowledge, list[Knowledge])


class Trail:
    """`secret` gives the shuffles from the anchor on. Copies share an anchor until one of them moves on."""

    def __init__(
        self,
        anchor: GameState,
        secret: bytes,
        tail: Iterable[Event | Deal] = (),
        knowledge: list[Knowledge] | None = None,
    ) -> None:
        self.anchor, self.secret, self.tail = anchor, secret, list(tail)
        self._knowledge = knowledge or [Knowledge(seat) for seat in range(anchor.seats)]
        self._shared = False

    def extend(self, events: Iterable[Event], catalogue: Catalogue) -> None:
        self.tail += events
        if len(self.tail) > _MOST_WAITING:
            self.settle(catalogue)

    def settle(self, catalogue: Catalogue) -> None:
        """Moves the anchor up to the last one."""
        tail = self.tail
        end = next((end for end in range(len(tail), 0, -1) if isinstance(tail[end - 1], ANCHORS)), 0)
        if end:
            self._unshare()
            self.secret = _fold(tail[:end], self.anchor, self._knowledge, catalogue) or self.secret
            del tail[:end]

    def settled(self, catalogue: Catalogue) -> "Trail":
        """A copy whose anchor is the last one, and its own."""
        twin = Trail(self.anchor.copy(), self.secret, self.tail, _copy_knowledge(self._knowledge))
        twin.settle(catalogue)
        return twin

    def _unshare(self) -> None:
        if self._shared:
            self.anchor, self._knowledge, self._shared = self.anchor.copy(), _copy_knowledge(self._knowledge), False

    def copy(self) -> "Trail":
        twin = Trail(self.anchor, self.secret, self.tail, self._knowledge)
        self._shared = twin._shared = True
        return twin

    @property
    def asks_at_once(self) -> bool:
        """Whether the player who has priority at the anchor was asked, and not passed for."""
        first = next((each for each in self.tail if isinstance(each, ev.DecisionOpened | ev.PriorityPassed)), None)
        return isinstance(first, ev.DecisionOpened) and first.decision.kind == "priority"

    def redealt(self, seat: int, seed: int, catalogue: Catalogue) -> "Trail":
        """If another seat is deciding, it ends with the last event that this one saw. The rules must ask anew."""
        self.settle(catalogue)
        tail = self.tail
        opened = [each.decision for each in tail if isinstance(each, ev.DecisionOpened)]
        waiting = bool(opened) and opened[-1].seat != seat and not any(isinstance(e, ev.GameEnded) for e in tail)
        if waiting:
            cut = next((end for end in range(len(tail), 0, -1) if _is_news(tail[end - 1], seat)), 0)
            before, after = [*tail[:cut], *(each for each in tail[cut:] if isinstance(each, Deal))], []
        elif all(isinstance(each, _DECISIONS) for each in tail) and all(each.seat == seat for each in opened):
            before, after = [], tail
        else:
            before, after = tail, []
        state, knowledge = self.anchor.copy(), _copy_knowledge(self._knowledge)
        _fold(before, state, knowledge, catalogue)
        # A rule that is under way may be holding ids.
        busy = waiting or state.turn == 0 or any(isinstance(each, ev.ResolutionBegan) for each in before)
        deal = Deal(knowledge[seat], seed, not (before and busy), opened[-1].id - 1 if waiting else None)
        if before:
            twin = self.copy()
            twin.tail = [*before, deal]
            return twin
        _fold([deal], state, knowledge, catalogue)
        return Trail(state, deal.secret, after, knowledge)


def _is_news(each: Event | Deal, seat: int) -> bool:
    if isinstance(each, ev.DecisionAnswered):
        return each.seat == seat
    if isinstance(each, ev.CardsLookedAt):
        return each.seat == seat
    if isinstance(each, (Deal, *_WHILE_DECIDING)):
        return False
    return isinstance(each, ev.RandomDrawn) or view(each, Audience.of_seat(seat)) is not None


def _fold(
    steps: Sequence[Event | Deal], state: GameState, knowledge: list[Knowledge], catalogue: Catalogue
) -> bytes | None:
    """Gives the secret of the last deal, if there was one."""
    secret = None
    for step in steps:
        kind = type(step)
        if isinstance(step, Deal):
            step.apply(state, catalogue)
            secret, own = step.secret, step.knowledge
            knowledge[:] = _copy_knowledge([own if n == own.seat else Knowledge(n) for n in range(state.seats)])
            continue
        if kind in TELLING:
            for each in knowledge:
                each.note(step, state)
        elif kind is ev.PriorityGranted:
            for each in knowledge:
                each.glimpses = None
        apply(state, step)
    return secret
