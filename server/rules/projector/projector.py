"""The rules projector's face: each input gives the events of one batch."""

from collections.abc import Sequence
from contextlib import suppress

from events import vocabulary as ev
from events.projections import apply
from events.state import GameState
from events.values import Decision
from events.vocabulary import Event
from server.rules.actions.losing import CONCESSIONS, announce_losses, concessions, leave_if_conceded
from server.rules.core.game import GameOver
from server.rules.core.questions import Cancelled, misfit
from server.rules.core.refusal import Refused
from server.rules.projector.anchors import carried_back, check_rewind, rewind_owed
from server.rules.projector.corrections import Corrections
from server.rules.projector.game_factory import new_game
from server.rules.projector.interrupting import interrupted
from server.rules.projector.seating import SEATS
from server.rules.projector.shown_loop import check_proposal, proposal, shown_round
from server.rules.projector.table_inputs import (
    require_judge,
    require_playing,
    require_running,
)
from server.rules.projector.upgrading import catch_up
from server.rules.turn.priority import PASS
from server.rules.turn.shortcuts import departs, end_shortcut, is_left_to_the_player

__all__ = ["SEATS", "Projector", "Refused"]


class Projector(Corrections):
    """Plays one game on from a state that is at an anchor, or not yet started, or over.

    One that is `stepwise` pauses at every anchor, and waits to be given the answers of a shortcut too.

    After any exception but `Refused` the state is ahead of the log: drop the projector and recover another.
    """

    def proceed(self) -> list[Event]:
        """Goes on from the anchor at which a `paused` game stands."""
        assert self.paused
        self._start()
        return self._batch()

    def check_answer(self, seat: int, decision_id: int, choice: Sequence[str]) -> None:
        decision, choice = self._open_decision(seat, decision_id), tuple(choice)
        assert self._question is not None
        problem = misfit(decision, choice) or (self._question.check and self._question.check(choice))
        if problem:
            raise Refused("illegal_choice", problem)

    def answer(self, seat: int, decision_id: int, choice: Sequence[str], *, review: bool = False) -> list[Event]:
        """With `review`, the player is shown the payment that the answer leads to, and may change it."""
        self.check_answer(seat, decision_id, choice)
        state, shortcut, question = self.state, self.state.memory.shortcut, self._question
        assert question is not None
        differs = shortcut is not None and departs(state, shortcut, question, tuple(choice))
        if shortcut is not None and differs and not is_left_to_the_player(shortcut, question.decision):
            raise Refused("illegal_choice", "That is not the answer that the shortcut has.")
        self._game.emit(ev.DecisionAnswered(decision_id, seat, tuple(choice), False, review))
        self._game.reviewing = review or (self._game.reviewing and question.decision.cancellable)
        if differs:
            end_shortcut(self._game, "interrupted")
        self._resume(tuple(choice))
        return self._batch()

    def cancel(self, seat: int, decision_id: int) -> list[Event]:
        if not self._open_decision(seat, decision_id).cancellable:
            raise Refused("illegal_choice", "This decision cannot be cancelled.")
        self._game.emit(ev.DecisionAnswered(decision_id, seat, cancelled=True))
        self._resume(Cancelled())
        return self._batch()

    def concede(self, seat: int, reason: str = "conceded", *, at_once: bool = True) -> list[Event]:
        """Unless it is `at_once`, the decision stays open, and the player leaves with the state-based actions."""
        state, game = self.state, self._game
        require_running(self.state)
        require_playing(state, seat)
        timed_out = state.terms.clock is not None and (reason == "idle" or not state.players[seat].time_left)
        if reason == "dropped":
            require_judge(state)
        elif reason not in CONCESSIONS or not (reason in ("conceded", "stalling") or timed_out):
            raise Refused("not_now", "That player's time has not run out.")
        game.emit(ev.PlayerConceded(seat, reason))
        decision = state.decision
        if sum(player.playing for player in state.players) == 1:
            with suppress(GameOver):
                announce_losses(game, concessions(game))
        elif not at_once:
            return self._batch()
        elif decision is None or decision.kind in ("priority", "shortcut"):
            # Nothing has happened since the anchor, so play can start from there.
            if decision is not None:
                game.emit(ev.DecisionWithdrawn(decision.id))
            self._start()
        else:
            assert self._play is not None
            game.emit(ev.DecisionWithdrawn(decision.id))
            self._play = interrupted(game, self._play, leave_if_conceded(game), cancel=decision.cancellable)
            self._resume(None)
        return self._batch()

    def pass_turn(self, seat: int, decision_id: int) -> list[Event]:
        """Passes now, and until the turn ends or an opponent does something new."""
        if self._open_decision(seat, decision_id).kind != "priority":
            raise Refused("illegal_choice", "Only a player with priority can pass.")
        return self._change_passing(seat, skipping=True, holding=False) + self.answer(seat, decision_id, [PASS.id])

    def proposal(
        self, seat: int, decision_id: int, since: int, times: int, recent: Sequence[Event]
    ) -> tuple[ev.ShortcutProposed, Sequence[Event]]:
        """One that `propose` will take, with the events of its round: those of `recent` from decision `since` on."""
        self._open_decision(seat, decision_id)
        shown = shown_round(self.state, recent, seat, since)
        proposed = proposal(self.state, shown, seat, times)
        check_proposal(self.state, proposed)
        return proposed, shown

    def propose(self, proposed: ev.ShortcutProposed) -> list[Event]:
        """732.2a."""
        decision = self._open_decision(proposed.seat, self.state.memory.decisions)
        check_proposal(self.state, proposed)
        self._game.emit(proposed)
        self._game.emit(ev.DecisionWithdrawn(decision.id))
        self._start()
        return self._batch()

    def shorten(self, seat: int, decision_id: int, after: int) -> list[Event]:
        """732.2b: the seat is to be asked in the round that follows `after` others. The decision stays open."""
        self._open_decision(seat, decision_id)
        return self.note(ev.ShortcutShortened(seat, after))

    def rewind(self, earlier: GameState, seq: int) -> list[Event]:
        """Takes the game back to `earlier`, which is `priority_at` batch `seq`: for a judge, or as is owed."""
        state = self.state
        check_rewind(earlier, state)
        rewound = ev.StateSet(carried_back(earlier, state), rewind_owed(state) or "judge", seq)
        apply(state, rewound)
        caught_up = catch_up(state, self._game.catalogue, earlier.rules_version)
        self._play = self._question = None
        self._game = new_game(state, self._game.catalogue, self._game.chance)
        return [rewound, *caught_up]

    def _open_decision(self, seat: int, decision_id: int) -> Decision:
        require_running(self.state)
        decision = self.state.decision
        if decision is None or decision.id != decision_id:
            raise Refused("stale_decision", f"Decision {decision_id} is not open.")
        if decision.seat != seat:
            raise Refused("not_your_decision", "Another player must answer this decision.")
        if self.state.on_hold:
            raise Refused("paused", "The game is paused until a judge resumes it.")
        return decision
