"""One try at a segment: the record and the rules go through it side by side, and the rules get the record's inputs."""

from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from typing import Final

from events import vocabulary as ev
from events.projections import apply
from events.values import Decision, Passing
from events.vocabulary import Event
from server.cards.decklists import DeckRules
from server.cards.decklists.registered import registered_faults
from server.judging.audit.ability_texts import AbilityTexts
from server.judging.audit.comparing import Comparer
from server.judging.audit.divergence import Divergence, lone_outcome
from server.judging.audit.guessing import Guesses
from server.judging.audit.kept_answers import KeptAnswers
from server.judging.audit.looks import LOOKS, Looks
from server.judging.audit.segments import Segment
from server.judging.audit.tolerance import Tolerance
from server.rules.core.refusal import Refused
from server.rules.projector.anchors import ANCHORS
from server.rules.projector.projector import Projector
from server.rules.projector.recovery import feed
from server.rules.projector.table_inputs import ASIDES

_BOOKKEEPING: Final = (ev.LoopWatched, ev.KeysRenamed, ev.DecisionWithdrawn)
_INPUTS: Final = (
    *(ev.PlayerJoined, ev.PlayerStoodUp, ev.PlayerConceded),
    *(ev.DrawOffered, ev.GameAwarded, ev.GameAbandoned, ev.ShortcutProposed),
    *(ev.ChangeProposed, ev.ProposalAnswered, ev.Objected),
)
_OTHER_EVENTS: Final = "The rules give other events than the record has"


class Lockstep:
    """`given` are the events that the rules have given so far. They run ahead of the record, as far as a decision.

    A decision of a kind that has changed since is no fact to compare. The record's answer is kept until the rules ask
    the same, and what only they ask is guessed.
    """

    def __init__(
        self, projector: Projector, comparer: Comparer, segment: Segment, tolerance: Tolerance, guesses: Guesses
    ) -> None:
        self._projector, self._comparer, self._segment = projector, comparer, segment
        self._tolerance, self._guesses = tolerance, guesses
        self._ahead: deque[Event] = deque()
        self.given: list[Event] = []
        self.place = 0
        self._looks = Looks(comparer, tolerance)
        self._asked: Decision | None = None
        self._answers = KeptAnswers(projector, comparer, tolerance, guesses)
        self._texts = AbilityTexts(event for _, event in segment.events)
        self._decks: defaultdict[int, list[ev.DeckRegistered]] = defaultdict(list)
        for seq, event in segment.events:
            if isinstance(event, ev.DeckRegistered):
                self._decks[seq].append(event)

    def run(self) -> None:
        """Raises `Divergence`."""
        events = self._segment.events
        for place, (seq, event) in enumerate(events):
            self.place = place
            try:
                self._follow(seq, event)
            except Divergence:
                raise
            except Refused as refusal:
                raise Divergence(seq, f"The rules refuse the recorded input: {refusal}", event) from refusal
            except Exception as error:
                # A made-up position or input can trip the rules in any way.
                raise Divergence(seq, f"The rules cannot run the recorded input ({error!r})", event) from error
        self.place = len(events)
        # Where the record breaks off at such a decision, the rules may be further on, or not so far.
        if events and (isinstance(events[-1][1], (*ANCHORS, ev.GameEnded)) or not self._asks_otherwise):
            self._require_nothing_ahead()
            self._looks.check(events[-1][0], self._segment.position, self._projector)

    @property
    def _asks_otherwise(self) -> bool:
        """Whether the record waits for a decision that the rules may put elsewhere, or not at all."""
        return self._asked is not None and self._tolerance.is_put_otherwise(self._asked)

    def _follow(self, seq: int, event: Event) -> None:
        if isinstance(event, LOOKS):
            self._looks.note_recorded(seq, event)
        elif isinstance(event, ev.DecisionAnswered):
            self._answer(event)
        elif isinstance(event, _BOOKKEEPING):
            self._asked = None if isinstance(event, ev.DecisionWithdrawn) else self._asked
        elif isinstance(event, ev.PlayerConceded) and self._leaves_late():
            self._concede_late(seq, event)
        elif isinstance(event, (*ASIDES, *_INPUTS)) or (isinstance(event, ev.CorrectionMade) and event.seat is None):
            self._give_input(seq, event)
        else:
            if isinstance(event, ev.DecisionOpened):
                self._asked = event.decision
            if not (isinstance(event, ev.DecisionOpened) and self._asks_otherwise):
                self._match(seq, event)

    def _match(self, seq: int, recorded: Event) -> None:
        while True:
            while not self._ahead and self._go_on():
                pass
            own = self._ahead.popleft() if self._ahead else None
            pairs = self._comparer.pairs
            if self._comparer.same(recorded, own, self._tolerance.stored):
                self._looks.note_pair(seq, recorded, own)
                return
            if own is None or not self._tolerance.was_not_logged(own):
                raise self._mismatch(seq, recorded, own)
            self._comparer.keep_first(pairs)

    def _mismatch(self, seq: int, recorded: Event, own: Event | None) -> Divergence:
        divergence = Divergence(seq, _OTHER_EVENTS, recorded, own)
        if own is not None:
            theirs = [event for _, event in self._segment.events[self.place :] if not isinstance(event, LOOKS)]
            same = partial(self._comparer.copy().same, stored=self._tolerance.stored)
            divergence.lone = lone_outcome(theirs, [own, *self._ahead], same)
        return divergence

    def _require_nothing_ahead(self) -> None:
        while self._ahead:
            if not self._tolerance.was_not_logged(own := self._ahead.popleft()):
                seq = self._segment.events[self.place - 1][0] if self.place else self._segment.began
                raise Divergence(seq, _OTHER_EVENTS, None, own)

    def _answer(self, answer: ev.DecisionAnswered) -> None:
        if self._asked is not None and self._asks_otherwise:
            self._answers.keep(self._asked, answer)
        else:
            if self._asked is None:
                self._go_on()
            self._require_nothing_ahead()
            own = self._projector.state.decision
            if self._asked is None or own is None:
                raise Refused("stale_decision", f"Decision {answer.id} is not open.")
            choice = self._comparer.translate(self._asked, answer.choice, own)
            if choice is None:
                raise Refused("illegal_choice", "That is not one of the options.")
            self._choose(own, None if answer.cancelled else choice, review=answer.review)
        self._asked = None

    def _give_input(self, seq: int, event: Event) -> None:
        if not self._asks_otherwise:
            self._require_nothing_ahead()
        elif isinstance(event, ev.PassingChanged | ev.PlayerConceded):
            # What these do depends on whether a decision is open.
            if not self._ahead and self._guesses.pick([True, False]):
                self._reach_the_decision()
            # A player may have left at a moment that these rules do not have.
            self._guesses.gave_up |= isinstance(event, ev.PlayerConceded) and bool(self._ahead)
        if isinstance(event, ASIDES):
            # Whether it was allowed is judged by the record's own position.
            apply(self._projector.state, event)
            self.given.append(event)
            return
        passed_over, self._ahead = self._ahead, deque()
        if isinstance(event, ev.PlayerJoined):
            self._run(partial(self._join, seq, event))
        else:
            self._run(partial(feed, self._projector, self._comparer.with_own_ids(event)))
        self._match(seq, event)
        if not self._projector.state.over:
            self._ahead.extendleft(reversed(passed_over))

    def _leaves_late(self) -> bool:
        """The rules may have changed since the segment began, so both ways are tried."""
        in_an_action = self._asked is not None and self._asked.kind != "priority"
        goes_on = sum(player.playing for player in self._projector.state.players) > 2
        may = self._tolerance.late_leaving and in_an_action and goes_on and not self._ahead
        return may and self._guesses.pick([True, False])

    def _concede_late(self, seq: int, event: ev.PlayerConceded) -> None:
        asked = self._asked
        assert asked is not None
        if self._projector.paused:
            self._go_on()
            self._require_nothing_ahead()
        self._run(partial(self._projector.concede, event.seat, event.reason, at_once=False))
        self._match(seq, event)
        if asked.seat == event.seat:
            self._answer(ev.DecisionAnswered(asked.id, asked.seat, asked.default, cancelled=asked.cancellable))

    def _has_conceded(self, decision: Decision) -> bool:
        return bool(self._projector.state.players[decision.seat].conceded)

    def _reach_the_decision(self) -> None:
        assert self._asked is not None
        state, wanted = self._projector.state, (self._asked.seat, self._asked.kind)
        while self._answers or state.decision is None or (state.decision.seat, state.decision.kind) != wanted:
            if not self._go_on():
                return
            self._require_nothing_ahead()

    def _go_on(self) -> bool:
        """Takes a step for which the rules need nothing more from the record, if there is one."""
        decision = self._projector.state.decision
        if self._projector.paused:
            if "priority" in self._tolerance.decisions:
                self._stop_as_the_record_did()
            self._run(self._projector.proceed)
        elif decision is not None and self._tolerance.is_put_otherwise(decision):
            rest = [event for _, event in self._segment.events[self.place :]]
            self._choose(decision, self._answers.choice_for(decision, rest))
        elif decision is not None and self._has_conceded(decision):
            self._choose(decision, decision.default)
        else:
            return False
        return True

    def _stop_as_the_record_did(self) -> None:
        """Its rules passed for a player at other times than these would."""
        state, opened = self._projector.state, (event for _, event in self._segment.events)
        asked = any(isinstance(each, ev.DecisionOpened) and each.decision.kind == "priority" for each in opened)
        if state.priority is not None:
            apply(state, ev.PassingChanged(state.priority, Passing(full_control=asked, skipping=not asked)))

    def _choose(self, decision: Decision, choice: tuple[str, ...] | None, *, review: bool = False) -> None:
        projector = self._projector
        # Its rules may have picked other sources than these would, so each payment is asked for.
        review |= "payment" in self._tolerance.decisions
        if choice is None:
            self._run(partial(projector.cancel, decision.seat, decision.id))
        else:
            self._run(partial(projector.answer, decision.seat, decision.id, choice, review=review))

    def _join(self, seq: int, joined: ev.PlayerJoined) -> list[Event]:
        projector = self._projector
        rules = DeckRules(projector.state.format, ban=projector.state.terms.ban, by_hand=projector.state.terms.by_hand)
        decks = {event.seat: (event.deck, event.sideboard) for event in self._decks[seq]}
        for seat, (deck, sideboard) in decks.items():
            if fault := next(registered_faults(deck, sideboard, rules), None):
                raise Divergence(seq, f"Seat {seat}'s deck is not legal: {fault}")
            projector.hold_deck(seat, deck, sideboard)
        return projector.join(joined.name, *decks.get(joined.seat, ((), ())), joined.entropy, joined.bot)

    def _run(self, step: Callable[[], list[Event]]) -> None:
        with self._projector.substituting(self._texts.as_recorded):
            events = step()
        self.given += events
        for event in events:
            if isinstance(event, LOOKS):
                self._looks.note_own(event)
            elif isinstance(event, ev.DecisionOpened):
                if not (self._tolerance.is_put_otherwise(event.decision) or self._has_conceded(event.decision)):
                    self._ahead.append(event)
            elif not isinstance(event, (ev.DecisionAnswered, *_BOOKKEEPING)):
                self._ahead.append(event)
