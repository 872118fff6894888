"""Messages from a player: moves, settings and table talk."""

from events.batches import Signed
from events.values import Stops
from events.vocabulary import Event
from server.net.session import Session
from server.net.table_setup import bot_for_rematch, carried_over, playable
from server.protocol.replies import Previewed, Readied, Receipt
from server.protocol.requests import seats as requests
from server.protocol.requests.fields import Input
from server.protocol.signed_inputs import words_for
from server.rules.projector.projector import Projector
from server.tables.requests import casters, chat, judges, playing, seating
from server.tables.table import matches
from server.tables.table.signatures import as_logged
from server.tables.tournaments import organising


async def move(session: Session, request: requests.Move) -> None:
    table, seat = session.seated()
    match request:
        case requests.Answer() if request.preview:
            session.take_lookup()
            session.outbox.reply(Previewed(choice=tuple(await playing.choice_as_logged(table, seat, request.choice))))
        case requests.Answer():
            claim = await session.claim(table, seat, request.signed) if table.seats[seat].key else None
            await playing.answer(table, seat, request.decision, request.choice, review=request.review, claim=claim)
        case requests.Cancel():
            await playing.cancel(table, seat, request.decision, await signature_on(session, request))
        case requests.PassTurn():
            await playing.pass_turn(table, seat, request.decision, await signature_on(session, request))
        case requests.Repeat():
            await playing.repeat(
                table, seat, request.decision, request.since, request.times, await signature_on(session, request)
            )
        case requests.Shorten():
            await playing.shorten(table, seat, request.decision, request.after, await signature_on(session, request))
        case requests.Concede():
            await playing.act(table, lambda projector: projector.concede(seat), await signature_on(session, request))
        case requests.Leave():
            await seating.leave(session.subscription())
            session.stop_following()
        case requests.AskReceipt():
            await session.services.give_way()
            last, key = table.followers.last, session.services.key
            signature = key.sign("receipt", table.game, last.seq, last.hash)
            session.outbox.reply(Receipt(table.game, last.seq, last.hash.hex(), key.public, signature))


async def change_setting(session: Session, request: requests.Setting) -> None:
    table, seat = session.seated()

    def change(projector: Projector) -> list[Event]:
        match request:
            case requests.SetStops(stops=asked):
                stops = (
                    None if asked is None else Stops(tuple(asked.own), tuple(asked.others), asked.blind, asked.in_pods)
                )
                return projector.set_stops(seat, stops)
            case requests.SetAutoPass():
                return projector.set_auto_pass(seat, request.on)
            case requests.SetFullControl():
                return projector.set_full_control(seat, request.on)
            case requests.HoldPriority():
                return projector.hold_priority(seat, request.on)
            case requests.SetYield():
                return projector.set_yield(seat, request.object, request.on)
            case requests.ClearYields():
                return projector.clear_yields(seat)
            case requests.StopSkipping():
                return projector.stop_skipping(seat)

    playing.count_aside(table, seat)
    await playing.act(table, change, await signature_on(session, request))


async def aside(session: Session, request: requests.Aside) -> None:
    table, seat = session.seated()
    playing.count_aside(table, seat)
    match request:
        case requests.Ready(deck=text):
            state, held, limits = table.projector.state, table.seats[seat], session.services.limits
            accepted = None
            if text is not None:
                accepted = await playable(text, state, limits, held.deck)
            elif table.notes.event is None:
                # Only an event's decks stay legal for good.
                accepted = await carried_over(held, state, limits)
            deck, notes = accepted or (None, ())
            if request.preview:
                read = as_logged(matches.deck_to_play(table, seat, deck))
                session.outbox.reply(Previewed(read.main, read.sideboard))
            else:
                await matches.ready(table, seat, deck, request.entropy, session.identity.key, request.signature)
                session.outbox.reply(Readied(notes))
        case requests.Rematch():
            if table.match_score.next is None:
                session.take_table()
            await matches.rematch(
                table, lambda bot: bot_for_rematch(bot, table.projector.state, session.services.limits)
            )
        case requests.OfferDraw():
            await playing.act(table, lambda projector: projector.offer_draw(seat), await signature_on(session, request))
        case requests.DeclineDraw():
            await playing.act(table, lambda projector: projector.decline_draw(seat))
        case requests.CallJudge():
            await judges.call(table, seat, request.seq, request.text)
            await session.tell_the_next_game(table)
        case requests.Say():
            session.require_free_of("mute")
            await chat.say(table, seat, table.seats[seat].name, request.text)
            await session.tell_the_next_game(table)
        case requests.Mute():
            await chat.mute(table, seat, request.seat, request.on)
        case requests.ConsentToCaster():
            await casters.consent(table, seat, request.on)
            if table.notes.event is not None and not request.on:
                # A player who says no to casters means the event's too.
                log = await session.director.find(table.notes.event)
                if not log.state.finished:
                    await organising.consent(session.director, log, table.seats[seat].name, consents=False)
        case requests.AskCasterToken():
            session.outbox.reply(await casters.issue_token(table))


async def signature_on(session: Session, request: Input) -> Signed | None:
    table, seat = session.seated()
    if table.seats[seat].key is None:
        return None
    fields = vars(request)
    words = words_for(fields["type"], fields)
    assert words is not None
    return (await session.claim(table, seat, request.signed)).on(words)
