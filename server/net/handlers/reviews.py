"""Verifying, explaining and forking the game that is followed, and verifying a file."""

from contextlib import suppress

from events.views import JUDGE, PUBLIC
from server.net.handlers.tables import require_whole_record
from server.net.session import Session
from server.protocol.replies import Explained, Forked
from server.protocol.requests import reviews as requests
from server.rules.projector.projector import Refused
from server.tables.table.table import Table
from server.web import reviews


async def review(session: Session, request: requests.Review) -> None:
    session.require_following()
    session.take_review()
    table = await session.table_to_read()
    match request:
        case requests.Verify():
            await require_whole_record(session)
            session.outbox.reply(await reviews.verify(table, await _parent_of(session, table)))
        case requests.Explain():
            audience = PUBLIC
            with suppress(Refused):
                await require_whole_record(session)
                audience = JUDGE
            session.outbox.reply(Explained(*await reviews.explain(table, audience, request.card)))
        case requests.Fork():
            await require_whole_record(session)
            session.take_table()
            made = await reviews.fork(table, request.seq, reshuffle=request.reshuffle, bots=request.bots)
            await session.services.log.append(made.append)
            tokens = tuple(made.tokens.get(seat, "") for seat in range(made.position.seats))
            session.outbox.reply(Forked(made.append.game, tokens))


async def verify_file(session: Session, request: requests.VerifyFile) -> None:
    if request.piece == 0:
        session.take_file()
        session.uploads.begin(session)
    session.uploads.add(session, request.piece, request.text)
    if request.last:
        await session.outbox.send_paced(await session.uploads.verify(session))
    else:
        await session.services.give_way()


async def _parent_of(session: Session, table: Table) -> Table | None:
    """A fork that was made from a file may name a game that this log lacks."""
    log = session.services.log
    summary = await log.read(lambda store: store.summary(table.game))
    parent = None if summary is None else summary.parent
    if parent is None or await log.read(lambda store: store.summary(parent)) is None:
        return None
    return await session.peek(parent)
