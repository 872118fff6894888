"""A seat's inputs that can take its game back: a proposal, the answer to one, and an objection."""

from events import vocabulary as ev
from events.batches import Signed
from events.changes import Change
from events.log.notes import CallOpened
from events.state import GameState
from server.rules.projector.anchors import require_same_players, rewind_owed
from server.rules.projector.corrections import check_objection, check_proposing
from server.rules.projector.projector import Refused
from server.tables.requests.judges import position_at
from server.tables.requests.playing import act
from server.tables.table.table import Table


async def propose(table: Table, seat: int, change: Change, text: str, signed: Signed | None) -> None:
    await act(table, lambda projector: projector.propose_change(seat, change, None, text), signed)


async def take_back(table: Table, seat: int, seq: int, text: str, signed: Signed | None) -> None:
    async with table.locked():
        check_proposing(table.projector.state, seat)
        earlier = await _reachable(table, seq)
        await _commit(table, table.projector.propose_change(seat, None, seq, text), earlier, seq, signed)


async def answer_proposal(table: Table, seat: int, proposal_id: int, signed: Signed | None, *, agrees: bool) -> None:
    async with table.locked():
        rules, proposal = table.projector, table.projector.state.proposal
        last_word = agrees and proposal is not None and (proposal.id, proposal.awaited) == (proposal_id, (seat,))
        seq = proposal.seq if proposal and last_word else None
        earlier = None if seq is None else await _reachable(table, seq)
        events = await table.workload.run(lambda: rules.answer_proposal(seat, proposal_id, agrees=agrees))
        await _commit(table, events, earlier, seq or 0, signed)


async def raise_objection(table: Table, seat: int, text: str, signed: Signed | None) -> None:
    async with table.locked():
        rules, seq = table.projector, table.followers.last.seq
        check_objection(rules.state, seat)
        if not table.terms.judged:
            earlier = await _reachable(table, seq)
            await _commit(table, rules.raise_objection(seat), earlier, seq, signed)
        elif seat in table.notes.calls:
            raise Refused("not_now", "You have already called a judge.")
        else:
            text = text or "I object to what is being done by hand."
            events = [*rules.raise_objection(seat), *rules.note(ev.JudgeCalled(seat, seq, text))]
            await table.commit(events, notes=[CallOpened(table.services.time.now(), seat, seq, text)], signed=signed)


async def _reachable(table: Table, seq: int) -> GameState:
    """It is found before the input is taken, since a refusal must change nothing."""
    earlier = await position_at(table, seq)
    require_same_players(earlier, table.projector.state)
    return earlier


async def _commit(
    table: Table, events: list[ev.Event], earlier: GameState | None, seq: int, signed: Signed | None
) -> None:
    if earlier is not None and rewind_owed(table.projector.state):
        events += await table.workload.run(lambda: table.projector.rewind(earlier, seq))
    await table.commit(events, signed=signed)
