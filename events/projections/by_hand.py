from msgspec.structs import replace

from events import vocabulary as ev
from events.changes import Proposal, shown
from events.projections.registry import note_choice, only_tell, projects
from events.state import GameState

only_tell(ev.ActionProposed, ev.ActionRefused)


@projects(ev.CorrectionMade)
def correction_made(state: GameState, event: ev.CorrectionMade) -> None:
    if event.seat is not None:
        state.memory.unagreed.pop()
    state.proposal = state.memory.proposed = None
    state.memory.corrected = True
    state.passed.clear()
    note_choice(state)


@projects(ev.ChangeProposed)
def change_proposed(state: GameState, event: ev.ChangeProposed) -> None:
    change = event.change and shown(event.change)
    state.proposal = Proposal(event.id, event.seat, event.awaited, change, event.seq, event.text)
    state.memory.proposed, state.memory.proposals = event.change, event.id
    state.memory.unagreed.append((event.seat, state.turn))


@projects(ev.ProposalAnswered)
def proposal_answered(state: GameState, event: ev.ProposalAnswered) -> None:
    assert state.proposal is not None
    awaited = tuple(seat for seat in state.proposal.awaited if seat != event.seat)
    state.proposal = replace(state.proposal, awaited=awaited) if event.agrees else None


@projects(ev.ActedByHand)
def acted_by_hand(state: GameState, event: ev.ActedByHand) -> None:
    # An ability that goes on the stack has done nothing yet.
    if event.change.kind != "announce" or event.change.mana:
        state.acting = event.seat
    note_choice(state)


@projects(ev.ActionsAccepted)
def actions_accepted(state: GameState, event: ev.ActionsAccepted) -> None:
    state.acting = None


@projects(ev.Objected)
def objected(state: GameState, event: ev.Objected) -> None:
    state.memory.objected = not state.terms.judged
