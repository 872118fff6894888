from contextlib import suppress

from events.views import JUDGE, PUBLIC
from server.net.handlers.tables import require_whole_record
from server.net.visitor import Visitor
from server.protocol.replies import Explained, Forked, Verified
from server.protocol.requests import reviews as requests
from server.rules.projector.projector import Refused
from server.tables.table.table import Table
from server.web import reviewing


async def review(visitor: Visitor, request: requests.Review) -> None:
    visitor.require_following()
    visitor.take_review()
    table = await visitor.table_to_read()
    match request:
        case requests.Verify():
            await require_whole_record(visitor)
            verdict = await reviewing.verify(table, await _parent_of(visitor, table))
            # The hashes that a client saw are for it to compare: the server's word on them would prove nothing.
            findings = {check: finding for check, finding in verdict.findings.items() if check != "receipts"}
            visitor.outbox.reply(Verified(verdict.ok, verdict.complete, findings))
        case requests.Explain():
            audience = PUBLIC
            with suppress(Refused):
                await require_whole_record(visitor)
                audience = JUDGE
            visitor.outbox.reply(Explained(*await reviewing.explain(table, audience, request.card)))
        case requests.Fork():
            await require_whole_record(visitor)
            visitor.take_table()
            made = await reviewing.fork(table, request.seq, reshuffle=request.reshuffle)
            await visitor.house.log.append(made.append)
            visitor.outbox.reply(Forked(made.append.game, tuple(made.tokens.values())))


async def _parent_of(visitor: Visitor, table: Table) -> Table | None:
    """A fork that was made from a file may name a game that this log lacks."""
    log = visitor.house.log
    summary = await log.read(lambda store: store.summary(table.game))
    parent = None if summary is None else summary.parent
    if parent is None or await log.read(lambda store: store.summary(parent)) is None:
        return None
    return await visitor.peek(parent)
