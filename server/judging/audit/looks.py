"""How cards, objects and players look. When the log says so is bookkeeping, so they are compared as a segment ends."""

from typing import Final

from events import vocabulary as ev
from events.projections import apply
from events.state import GameState
from events.values import is_player
from events.vocabulary import Event
from replays.telling.board import notes_on
from server.judging.audit.comparing import Comparer
from server.judging.audit.divergence import Divergence
from server.judging.audit.tolerance import Tolerance
from server.rules.core.keys import parse_key, without_size
from server.rules.projector.projector import Projector

LOOKS: Final = (ev.CardDescribed, ev.CardChanged, ev.TraitsChanged, ev.MarkChanged)


class Looks:
    def __init__(self, comparer: Comparer, tolerance: Tolerance) -> None:
        self._comparer, self._tolerance, self._stored = comparer, tolerance, tolerance.stored
        self._described: list[tuple[int, ev.CardDescribed | ev.CardChanged]] = []
        self._tokens: list[tuple[int, str, str]] = []
        self._recorded: dict[int, tuple[int, Event]] = {}
        self._own: dict[int, Event] = {}
        self._new_marks: list[ev.MarkChanged] = []

    def note_recorded(self, seq: int, event: Event) -> None:
        if isinstance(event, ev.TraitsChanged | ev.MarkChanged):
            self._recorded[_subject(event)] = seq, event
        elif isinstance(event, ev.CardDescribed | ev.CardChanged) and not parse_key(without_size(event.definition)[0]):
            self._described.append((seq, event))

    def note_own(self, event: Event) -> None:
        if isinstance(event, ev.MarkChanged) and self._tolerance.was_not_logged(event):
            self._new_marks.append(event)
        elif isinstance(event, ev.TraitsChanged | ev.MarkChanged):
            self._own[_subject(event)] = event

    def note_pair(self, seq: int, recorded: Event, own: Event | None) -> None:
        """Each side has its own key for a token."""
        made = ev.TokenCreated | ev.EmblemCreated
        if isinstance(recorded, made) and isinstance(own, made):
            self._tokens.append((seq, recorded.definition, own.definition))

    def check(self, last_seq: int, position: GameState, projector: Projector) -> None:
        """Raises `Divergence`."""
        for seq, event in self._described:
            card = projector.catalogue.card(event.definition)
            if card is None or not self._comparer.same(event.printed, card.printed, self._stored):
                expected = None if card is None else ev.CardDescribed(event.definition, card.printed, event.seat)
                raise Divergence(seq, "The rules give the card other characteristics", event, expected)
        for seq, theirs, ours in self._tokens:
            sides = (
                ev.CardDescribed(theirs, position.cards[theirs]),
                ev.CardDescribed(ours, projector.state.cards[ours]),
            )
            if not self._comparer.same(*sides, self._stored):
                raise Divergence(seq, "The rules make another token", *sides)
        for mark in self._new_marks:
            self._undo(mark, position, projector.state)
        for subject in [*self._recorded, *self._own_subjects(position)]:
            own_id = self._comparer.own_id(subject)
            if own_id is not None and not self._look_alike(position, subject, projector.state, own_id):
                seq, recorded = self._recorded.get(subject, (last_seq, None))
                raise Divergence(seq, "The rules give other characteristics or marks", recorded, self._own.get(own_id))

    def _undo(self, mark: ev.MarkChanged, position: GameState, state: GameState) -> None:
        """The record's rules kept no such mark, or never took it off a player. One that both sides have is compared."""
        if not is_player(mark.target):
            if (marked := state.objects.get(mark.target)) is not None and mark.mark in marked.marks:
                apply(state, ev.MarkChanged(mark.target, mark.mark, None))
            return
        theirs, ours = (each.players[mark.target].marks.get(mark.mark) for each in (position, state))
        if (theirs is None and ours is not None) or (ours is None and mark.value is None and theirs is not None):
            apply(state, ev.MarkChanged(mark.target, mark.mark, theirs))

    def _own_subjects(self, position: GameState) -> list[int]:
        """As the record has them."""
        everything = (*range(position.seats), *position.objects) if self._own else ()
        return [each for each in everything if self._comparer.own_id(each) in self._own]

    def _look_alike(self, position: GameState, subject: int, state: GameState, own_id: int) -> bool:
        theirs, ours = position.find(subject), state.find(own_id)
        if theirs and ours and not self._comparer.same(theirs.traits, ours.traits, self._stored):
            return False
        if not (is_player(subject) or (subject in position.objects and own_id in state.objects)):
            return True
        return sorted(notes_on(position, subject)) == sorted(notes_on(state, own_id))


def _subject(event: ev.TraitsChanged | ev.MarkChanged) -> int:
    return event.object if isinstance(event, ev.TraitsChanged) else event.target
