"""Answers to decisions that today's rules put otherwise: the record's where they ask the same, or else a guess."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.values import Decision
from events.vocabulary import Event
from server.judging.audit.comparing import Comparer, ids_in
from server.judging.audit.guessing import Guesses, possible_answers
from server.judging.audit.payments import sources_recorded
from server.judging.audit.tolerance import Tolerance
from server.rules.core.refusal import Refused
from server.rules.projector.projector import Projector


class KeptAnswers:
    def __init__(self, projector: Projector, comparer: Comparer, tolerance: Tolerance, guesses: Guesses) -> None:
        self._projector, self._comparer, self._tolerance, self._guesses = projector, comparer, tolerance, guesses
        self._kept: list[tuple[Decision, ev.DecisionAnswered]] = []

    def __len__(self) -> int:
        return len(self._kept)

    def keep(self, asked: Decision, answer: ev.DecisionAnswered) -> None:
        self._kept.append((asked, answer))

    def choice_for(self, own: Decision, rest: Sequence[Event]) -> tuple[str, ...] | None:
        """`rest` is what the segment has yet to tell. None is to cancel."""
        for place, (asked, answer) in enumerate(self._kept):
            if (asked.seat, asked.kind, asked.card) == (own.seat, own.kind, own.card):
                choice = self._comparer.translate(asked, answer.choice, own)
                if choice is not None and (own.cancellable if answer.cancelled else self._is_legal(own, choice)):
                    del self._kept[: place + 1]
                    return None if answer.cancelled else choice
        was_asked = any(asked.kind == own.kind for asked, _ in self._kept)
        if not was_asked and (own.kind == "priority" or own.kind not in self._tolerance.decisions):
            # A player who was not asked has passed, or declined.
            return own.default
        if own.kind == "payment":
            # The record says which sources paid, so any other answer would differ from it.
            made = sources_recorded(own, rest, self._comparer)
            paid = made if self._is_legal(own, made) else own.default
            may_have_given_up = own.cancellable and self._projector.state.players[own.seat].conceded
            return self._guesses.pick([paid, None] if may_have_given_up else [paid])
        return self._guesses.pick(possible_answers(own, [self._comparer.own_id(each) for each in ids_in(tuple(rest))]))

    def _is_legal(self, decision: Decision, choice: tuple[str, ...]) -> bool:
        try:
            self._projector.check_answer(decision.seat, decision.id, choice)
        except Refused:
            return False
        return True
