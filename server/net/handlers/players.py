"""A player's key, their games, and their blocks and reports of others."""

import logging
from contextlib import suppress

from events.log.moderation import Blocked
from server.net.session import Session
from server.protocol.replies import Blocks, Challenge, Reported, encode_reply
from server.protocol.requests import players as requests
from server.rules.projector.projector import Refused
from server.tables.lobby import games_of
from server.tables.requests import chat, reports

logger = logging.getLogger("rebound")


async def serve(session: Session, request: requests.PlayerRequest) -> None:
    services, identity = session.services, session.identity
    match request:
        case requests.AskChallenge():
            session.require_free()
            session.outbox.reply(Challenge(identity.challenge(request.host)))
        case requests.Identify():
            session.require_free()
            identity.identify(request.key, request.signature)
            session.leave_if_banned()
        case requests.AskMyGames():
            player, now = identity.require_player(), services.time.now()
            session.take_lookup()
            async with services.queues["my games"]:
                frame = await services.log.read(lambda store: encode_reply(games_of(store, player, request.skip, now)))
            await session.outbox.send_paced(frame)
        case requests.SetBlock():
            await _block(session, request)
            await _list_blocks(session)
        case requests.AskBlocks():
            session.take_lookup()
            await _list_blocks(session)
        case requests.ReportSeat():
            table, seat = session.entitled()
            session.take_report()
            report = await reports.report(table, seat, session.address, request.seat, request.text)
            logger.info("A player was reported.", extra={"game": table.game, "report": report})
            session.outbox.reply(Reported(report))


async def _block(session: Session, request: requests.SetBlock) -> None:
    player, log, most = session.identity.require_player(), session.services.log, session.services.limits.blocks_a_player
    session.take_block()
    if request.player == player:
        raise Refused("not_now", "That is your own key.")
    if not request.on:
        await log.write(lambda store: store.moderation.unblock(player, request.player))
    elif len(await log.read(lambda store: store.moderation.blocks(player))) >= most:
        raise Refused("too_large", f"A player may block {most} others. Unblock one first.")
    else:
        await log.write(lambda store: store.moderation.block(player, Blocked(request.player, request.name)))
    with suppress(Refused):
        table, seat = session.seated()
        for other in [each.number for each in table.seats.values() if each.player == request.player]:
            await chat.mute(table, seat, other, request.on)


async def _list_blocks(session: Session) -> None:
    player = session.identity.require_player()
    session.outbox.reply(Blocks(tuple(await session.services.log.read(lambda store: store.moderation.blocks(player)))))
