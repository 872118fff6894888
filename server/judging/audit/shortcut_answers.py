"""Nobody signs the answers that a shortcut gives, so they must be the ones that its players had shown."""

from events import vocabulary as ev
from events.state import GameState
from events.vocabulary import Event
from server.judging.audit.divergence import Divergence
from server.rules.projector.shown_loop import proposal
from server.rules.turn.shortcuts import is_left_to_the_player
from server.rules.versions import current_version


class ShortcutAnswers:
    """It is given every event of a record, each with the position before it."""

    def __init__(self) -> None:
        self._turn: list[Event] = []
        self._places: dict[int, int] = {}
        self._asked_in = 0

    def fault(self, position: GameState, seq: int, event: Event) -> Divergence | None:
        cause = None
        match event:
            case ev.TurnBegan():
                self._turn, self._places = [], {}
            case ev.DecisionOpened():
                self._places[event.decision.id], self._asked_in = len(self._turn), seq
            case ev.ShortcutProposed() if event.since and position.rules_version == current_version():
                shown = self._turn[self._places.get(event.since, len(self._turn)) :]
                if not shown or event != proposal(position, shown, event.seat, event.times):
                    cause = "The shortcut is not the round that was shown"
            case ev.DecisionAnswered() if seq == self._asked_in:
                shortcut, decision = position.memory.shortcut, position.decision
                if shortcut and shortcut.agreed and decision and is_left_to_the_player(shortcut, decision):
                    cause = "The shortcut gave an answer that it leaves to the player"
        self._turn.append(event)
        return None if cause is None else Divergence(seq, cause, event)
