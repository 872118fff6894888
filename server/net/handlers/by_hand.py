"""Messages from a player that change a game by hand."""

from events.changes import as_pick
from server.net.handlers.seats import signature_on
from server.net.session import Session
from server.protocol.requests import by_hand as requests
from server.protocol.signed_inputs import change_from
from server.rules.projector.projector import Refused
from server.tables.requests import by_hand, playing


async def serve(session: Session, request: requests.ByHand) -> None:
    table, seat = session.seated()
    if isinstance(request, requests.ActByHand):
        asked = table.projector.state.decision
        if asked and (asked.id, asked.seat) == (request.decision, seat) and asked.kind not in ("by_hand", "announce"):
            raise Refused("illegal_choice", "Only a card that is played by hand takes actions, as it resolves.")
        claim = await session.claim(table, seat, request.signed) if table.seats[seat].key else None
        await playing.answer(table, seat, request.decision, [as_pick(change_from(request.change))], claim=claim)
        return
    playing.count_aside(table, seat)
    if isinstance(request, requests.Propose | requests.TakeBack) and request.text:
        session.require_free_of("mute")
    signed = await signature_on(session, request)
    match request:
        case requests.Propose():
            await by_hand.propose(table, seat, change_from(request.change), request.text, signed)
        case requests.TakeBack():
            await by_hand.take_back(table, seat, request.seq, request.text, signed)
        case requests.AnswerProposal():
            await by_hand.answer_proposal(table, seat, request.proposal, signed, agrees=request.agrees)
        case requests.RaiseObjection():
            await by_hand.raise_objection(table, seat, request.text, signed)
