"""The inputs that change a game by hand: a judge's correction, a player's proposal, and an objection."""

from typing import Final

from events import vocabulary as ev
from events.changes import Change
from events.projections import apply
from events.state import GameState
from events.vocabulary import Event
from server.rules.actions.zone_changes import move
from server.rules.by_hand.corrections import checked_correction, correct, leaves_objects_alone
from server.rules.core.game import Game
from server.rules.core.questions import Play
from server.rules.core.refusal import Refused
from server.rules.effects.lasting import end_orphaned_effects
from server.rules.projector.interrupting import interrupted
from server.rules.projector.seating import Seating
from server.rules.projector.table_inputs import require_judge, require_playing, require_running
from server.rules.turn.game_loop import grant_priority
from server.rules.turn.shortcuts import end_shortcut

MOST_UNAGREED: Final = 3
# Nothing has happened since the anchor.
_AT_AN_ANCHOR: Final = ("priority", "shortcut")
# These are worked out from the board, and so can be asked again.
_DECLARATIONS: Final = ("attackers", "blockers")


def check_proposing(state: GameState, seat: int) -> None:
    require_running(state)
    require_playing(state, seat)
    turns = [turn for proposer, turn in state.memory.unagreed if proposer == seat]
    if state.terms.judged:
        raise Refused("not_now", "This table has a judge. Call them instead.")
    if state.proposal is not None:
        raise Refused("not_now", "Another proposal is waiting for its answers.")
    if len(turns) >= MOST_UNAGREED:
        raise Refused("not_now", f"{MOST_UNAGREED} of your proposals were not agreed to, so you can make no more.")
    if state.turn in turns:
        raise Refused("not_now", "Your last proposal was not agreed to, so you can make no other in this turn.")


def check_objection(state: GameState, seat: int) -> None:
    require_running(state)
    require_playing(state, seat)
    asked = state.decision is not None and (state.decision.seat, state.decision.kind) == (seat, "approve")
    if state.acting in (None, seat) and not asked:
        raise Refused("not_now", "No opponent is doing anything by hand that you could object to.")


class Corrections(Seating):
    def correct(self, change: Change, judge: str, text: str) -> list[Event]:
        require_running(self.state)
        require_judge(self.state)
        if not (judge and text):
            raise Refused("bad_change", "A correction carries its judge's name and reason.")
        return self._correct(ev.CorrectionMade(self._checked(change, None), text, judge))

    def propose_change(self, seat: int, change: Change | None, seq: int | None, text: str = "") -> list[Event]:
        """A correction, or else a take-back to batch `seq`. Afterwards a rewind may be owed."""
        state = self.state
        check_proposing(state, seat)
        if (change is None) == (seq is None):
            raise Refused("bad_change", "Propose either a change or a take-back.")
        awaited = tuple(each.seat for each in state.players if each.playing and each.seat != seat and not each.bot)
        change = change and self._checked(change, seat)
        return self._agree(ev.ChangeProposed(state.memory.proposals + 1, seat, awaited, change, seq, text))

    def answer_proposal(self, seat: int, proposal_id: int, *, agrees: bool) -> list[Event]:
        """Afterwards a rewind may be owed."""
        require_running(self.state)
        proposal = self.state.proposal
        if proposal is None or proposal.id != proposal_id:
            raise Refused("not_now", "That proposal is no longer open.")
        if seat not in proposal.awaited and (agrees or seat != proposal.seat):
            raise Refused("not_now", "That proposal does not wait for your answer.")
        if agrees and proposal.change is not None and self.state.memory.proposed is not None:
            # Automatic passes go on without any answer.
            self._checked(self.state.memory.proposed, proposal.seat)
        return self._agree(ev.ProposalAnswered(proposal_id, seat, agrees))

    def raise_objection(self, seat: int) -> list[Event]:
        """At a table with no judge, a rewind is then owed."""
        check_objection(self.state, seat)
        apply(self.state, objection := ev.Objected(seat))
        return [objection]

    def _agree(self, event: Event) -> list[Event]:
        apply(self.state, event)
        proposal, change = self.state.proposal, self.state.memory.proposed
        if proposal is None or proposal.awaited or change is None:
            return [event]
        self._game.emitted.append(event)
        return self._correct(ev.CorrectionMade(change, proposal.text, seat=proposal.seat))

    def _checked(self, change: Change, maker: int | None) -> Change:
        change, decision = checked_correction(self._game, change, maker), self.state.decision
        if decision is None:
            possible = self.state.priority is not None
        else:
            possible = decision.kind in (*_AT_AN_ANCHOR, *_DECLARATIONS) or leaves_objects_alone(change)
        if not possible:
            advice = "pause and rewind" if maker is None else "propose a take-back"
            raise Refused("not_now", f"The game is in the middle of an action. Let that be finished, or {advice}.")
        return change

    def _correct(self, made: ev.CorrectionMade) -> list[Event]:
        game, state, decision = self._game, self.state, self.state.decision
        correct(game, made)
        if state.memory.shortcut is not None:
            end_shortcut(game, "changed")
        if decision is not None:
            if decision.kind not in _AT_AN_ANCHOR and leaves_objects_alone(made.change):
                return self._batch()
            game.emit(ev.DecisionWithdrawn(decision.id))
        if decision is None or decision.kind in _AT_AN_ANCHOR:
            assert state.priority is not None
            self._play = _back_to_priority(game, state.priority)
        else:
            assert self._play is not None
            self._play = interrupted(game, self._play, _aftermath(game), cancel=False)
        self._resume(None)
        return self._batch()


def _aftermath(game: Game) -> Play[None]:
    """610.3: what the rules make of the new board is their own doing."""
    yield from move(game, end_orphaned_effects(game))


def _back_to_priority(game: Game, seat: int) -> Play[None]:
    yield from _aftermath(game)
    yield from grant_priority(game, seat)
