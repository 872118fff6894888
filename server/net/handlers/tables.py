from contextlib import suppress

from events.log import hash_token, new_game_id, new_token
from events.log.matches import match_is_going
from events.views import CASTER, JUDGE, PUBLIC, Audience
from server.net.entrants import bots_for, plan_for, playable
from server.net.visitor import Visitor
from server.protocol.replies import Created, Exported, Joined, encode_reply
from server.protocol.requests import tables as requests
from server.rules.projector.projector import Refused
from server.tables.hosting.cluster import Elsewhere
from server.tables.lobby import listing
from server.tables.requests import casters, seating
from server.tables.requests.exports import replay_pieces
from server.tables.requests.following import follow
from server.tables.requests.judges import judge_with, judges_in_office
from server.tables.storage.creating import open_table
from server.tables.storage.loading import unknown_game


async def serve(visitor: Visitor, request: requests.TableRequest) -> None:
    match request:
        case requests.Create():
            await _create(visitor, request)
        case requests.FollowLobby():
            visitor.follow_lobby()
        case requests.Look():
            await _look(visitor, request.game)
        case requests.Join():
            await _join(visitor, request)
        case requests.Resume():
            table = await visitor.find(request.game)
            place = await seating.resume(table, request.token, visitor.outbox, request.after)
            await visitor.catch_up(place, request.after)
        case requests.Watch():
            table = await visitor.find(request.game)
            if request.token is not None:
                casters.check_token(table, request.token)
            audience = PUBLIC if request.token is None else CASTER
            await visitor.catch_up(follow(table, visitor.outbox, audience, request.after), request.after)
        case requests.Export():
            await _export(visitor, request)


async def _create(visitor: Visitor, request: requests.Create) -> None:
    house, game, invite = visitor.house, new_game_id(), new_token()
    if request.judge is not None:
        await judge_with(house, request.judge)
    plan = await plan_for(request, request.seats, judged=request.judge is not None)
    if len(request.bots) == request.seats:
        await house.spare_time.wait()
    bots, notes = await bots_for(request, plan, house.limits)
    visitor.take_table()
    commitment = await open_table(house, game, plan._replace(holders=bots, invite_hash=hash_token(invite)))
    # A table of bots alone starts to play at once, unless someone has found it in another node's lobby already.
    with suppress(Elsewhere):
        await visitor.load(game)
    visitor.outbox.reply(Created(game, invite, commitment, notes))


async def _look(visitor: Visitor, game: str) -> None:
    summary = await visitor.house.log.read(lambda store: store.summary(game))
    if summary is None:
        raise unknown_game()
    visitor.outbox.reply(listing(summary, visitor.house.time.now()))


async def _join(visitor: Visitor, request: requests.Join) -> None:
    table = await visitor.find(request.game)
    seating.check_invite(table, request.invite)
    deck, notes = await playable(request.deck, table.projector.state, visitor.house.limits)
    visitor.take_seat(request.game)
    entrant = seating.Entrant(request.name, deck, request.entropy, request.key)
    # The table may have left memory while the deck waited to be checked.
    token, place = await seating.join(await visitor.find(request.game), entrant, visitor.outbox)
    assert place.audience.seat is not None
    visitor.outbox.reply(Joined(place.audience.seat, token, notes))
    await visitor.catch_up(place, 0)


async def _export(visitor: Visitor, request: requests.Export) -> None:
    audience = await _audience_for(visitor, request)
    async for piece in replay_pieces(await visitor.table_to_read(), audience):
        await visitor.outbox.send_paced(encode_reply(Exported(piece, last=False)))
    visitor.outbox.reply(Exported("", last=True))


async def _audience_for(visitor: Visitor, request: requests.Export) -> Audience:
    own = visitor.audience()
    if request.view == "public":
        return PUBLIC
    if request.view == "caster":
        if own != CASTER:
            raise Refused("not_caster", "Only a caster can do that.")
        return CASTER
    if request.view == "seat" and request.seat in (None, own.seat):
        visitor.seated()
        return own
    await require_whole_record(visitor)
    if request.view == "record" or request.seat is None:
        return JUDGE
    if request.seat >= visitor.place().table.projector.state.seats:
        raise Refused("bad_seat", "This game has no such seat.")
    return Audience.of_seat(request.seat)


async def require_whole_record(visitor: Visitor) -> None:
    """It is for a judge, and for a player once the match is over."""
    if visitor.audience() == JUDGE:
        visitor.check_office(await judges_in_office(visitor.house))
        return
    table, _ = visitor.seated()
    if await visitor.house.log.read(lambda store: match_is_going(store, table.game)):
        raise Refused("not_finished", "The whole record shows every deck, so it is kept until the match is over.")
