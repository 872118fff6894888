"""Finding, making, following and exporting tables."""

from contextlib import suppress

from events.log import hash_token, new_game_id, new_token
from events.log.matches import match_is_going
from events.views import JUDGE, PUBLIC, Audience
from server.net.session import Session
from server.net.table_setup import bots_for, plan_for, playable
from server.protocol.replies import Created, Exported, Joined, Previewed, encode_reply
from server.protocol.requests import tables as requests
from server.rules.projector.projector import Refused
from server.tables.hosting.cluster import Elsewhere
from server.tables.lobby import look_at
from server.tables.requests import casters, seating
from server.tables.requests.exports import replay_pieces
from server.tables.requests.following import follow, require_spectators
from server.tables.requests.judges import assign, judge_with, judges_in_office
from server.tables.storage.creating import open_table
from server.tables.storage.loading import unknown_game
from server.tables.table.signatures import as_logged, require_guests
from server.tables.table.table import Table


async def serve(session: Session, request: requests.TableRequest) -> None:
    match request:
        case requests.Create():
            await _create(session, request)
        case requests.FollowLobby():
            session.follow_lobby()
        case requests.Look():
            await _look(session, request.game)
        case requests.Join():
            await _join(session, request)
        case requests.Resume():
            table = await session.find(request.game)
            credential = seating.Credential(request.token, session.identity.key, request.seat)
            subscription = await seating.resume(table, credential, session.outbox, request.after)
            await session.catch_up(subscription, request.after)
        case requests.Watch():
            table = await session.find(request.game)
            if request.token is not None and not await _casts_its_event(session, table, request.token):
                casters.check_token(table, request.token)
            require_spectators(table.terms.spectators or request.token is not None)
            audience = PUBLIC if request.token is None else casters.audience_at(table)
            subscription = follow(table, session.outbox, audience, request.after)
            subscription.count_as(1)
            await session.catch_up(subscription, request.after)
        case requests.Read():
            table = await session.find(request.game)
            seating.seat_of(table, credential := seating.Credential(request.token, session.identity.key, request.seat))
            subscription = follow(table, session.outbox, PUBLIC, request.after)
            session.reads_as = credential
            await session.catch_up(subscription, request.after)
        case requests.Export():
            await _export(session, request)
        case requests.Ping():
            pass


async def _casts_its_event(session: Session, table: Table, token: str) -> bool:
    if (event := table.notes.event) is None:
        return False
    state = (await session.director.find(event)).state
    return session.director.casters.admit(session.outbox.dismiss, event, state, table, token)


async def _create(session: Session, request: requests.Create) -> None:
    services, game, invite = session.services, new_game_id(), new_token()
    judge = None if request.judge is None else await judge_with(services, request.judge)
    plan = await plan_for(request, request.seats, judged=judge is not None)
    if len(request.bots) == request.seats:
        await services.spare_time.wait()
    bots, notes = await bots_for(request, plan, services.limits)
    session.take_table()
    if judge is not None:
        await assign(services, judge.token_hash, [game])
    commitment = await open_table(services, game, plan._replace(holders=bots, invite_hash=hash_token(invite)))
    # A table of bots alone starts to play at once, unless someone has found it in another node's lobby already.
    with suppress(Elsewhere):
        await session.load(game)
    session.outbox.reply(Created(game, invite, commitment, notes))


async def _look(session: Session, game: str) -> None:
    now = session.services.time.now()
    listing = await session.services.log.read(lambda store: look_at(store, game, now))
    if listing is None:
        raise unknown_game()
    session.outbox.reply(listing)


async def _join(session: Session, request: requests.Join) -> None:
    table = await session.find(request.game)
    seating.check_invite(table, request.invite)
    require_guests(table.terms.guests or session.identity.key is not None)
    if request.preview:
        session.take_lookup()
    deck, notes = await playable(request.deck, table.projector.state, session.services.limits)
    if request.preview:
        read = as_logged(deck)
        session.outbox.reply(Previewed(read.main, read.sideboard))
        return
    session.take_seat(request.game)
    entrant = seating.Entrant(request.name, deck, request.entropy, request.key, session.identity.key, request.signature)
    # The table may have left memory while the deck waited to be checked.
    token, subscription = await seating.join(await session.find(request.game), entrant, session.outbox)
    assert subscription.audience.seat is not None
    session.outbox.reply(Joined(subscription.audience.seat, token, notes))
    await session.catch_up(subscription, 0)


async def _export(session: Session, request: requests.Export) -> None:
    audience = await _audience_for(session, request)
    async for piece in replay_pieces(await session.table_to_read(), audience):
        await session.outbox.send_paced(encode_reply(Exported(piece, last=False)))
    session.outbox.reply(Exported("", last=True))


async def _audience_for(session: Session, request: requests.Export) -> Audience:
    own = session.audience()
    if request.view == "public":
        return PUBLIC
    if request.view == "caster":
        if own.role != "caster":
            raise Refused("not_caster", "Only a caster can do that.")
        return own
    if request.view == "seat" and (own != JUDGE or request.seat is None):
        _, seat = session.entitled()
        if request.seat in (None, seat):
            return Audience.of_seat(seat)
    await require_whole_record(session)
    if request.view == "record" or request.seat is None:
        return JUDGE
    if request.seat >= session.subscription().table.projector.state.seats:
        raise Refused("bad_seat", "This game has no such seat.")
    return Audience.of_seat(request.seat)


async def require_whole_record(session: Session) -> None:
    """It is for a judge, and for a player once the match is over."""
    if session.audience() == JUDGE:
        session.check_office(await judges_in_office(session.services))
        return
    table, _ = session.entitled()
    if await session.services.log.read(lambda store: match_is_going(store, table.game)):
        raise Refused("not_finished", "The whole record shows every deck, so it is kept until the match is over.")
    if table.notes.event is not None and not (await session.director.find(table.notes.event)).state.lists_are_open:
        raise Refused("not_finished", "The whole record shows every deck, so it is kept until the event is over.")
