"""Messages about events."""

import asyncio
import logging
from collections.abc import AsyncIterator
from functools import partial

import msgspec

from events.log import Judge, hash_token, new_token
from server.net import event_reports
from server.net.session import Session
from server.net.table_setup import plan_for, registrable
from server.protocol.replies import EventShown, EventToken, Exported, JudgeCall, encode_reply
from server.protocol.requests import tournaments as requests
from server.rules.projector.projector import Refused
from server.tables.requests.exports import PIECE_CHARS
from server.tables.requests.judges import colleague_named, judge_with, not_assigned
from server.tables.table.signatures import require_guests
from server.tables.tournaments import organising, rounds
from server.tables.tournaments.event_log import EventLog
from server.tournaments import entries, report
from server.tournaments.paper import as_registered

logger = logging.getLogger("rebound")


async def serve(session: Session, request: requests.EventRequest) -> None:
    if isinstance(request, requests.CreateEvent):
        return await _create(session, request)
    log = await session.director.find(request.event)
    match request:
        case requests.ShowEvent():
            await _show(session, log, request.token, request.after)
        case requests.ExportEvent():
            session.take_review()
            async for text in _export(session, log, request):
                for start in range(0, len(text), PIECE_CHARS):
                    await session.outbox.send_paced(encode_reply(Exported(text[start : start + PIECE_CHARS], False)))
            session.outbox.reply(Exported("", last=True))
        case requests.Register():
            require_guests(log.state.terms.table.guests or session.identity.key is not None)
            session.take_seat(log.event)
            deck, notes = await registrable(request.deck, log.state.terms, session.services.limits)
            token = await organising.register(log, request.name, deck, request.entropy, request.key, request.consents)
            session.outbox.reply(EventToken(token, notes))
        case requests.ConsentToStream():
            player = _player(log, request.token)
            if request.on:
                session.take_seat(log.event)
            await organising.consent(session.director, log, player, request.on)
        case requests.Drop():
            if request.player is None:
                drop = entries.Dropped(_player(log, request.token))
            else:
                await _require_organiser(log, request.token)
                drop = entries.Dropped(
                    as_registered(log.state.players, request.player), request.disqualify, request.reason
                )
            await log.change(lambda _: drop)
        case _:
            judge = await _require_organiser(log, request.token)
            await _direct(session, log, request)
            logger.info("An organiser acted.", extra={"event": log.event, "act": request.type, "judge": judge.name})
    session.director.casters.check(log.event, log.state)
    return None


async def _create(session: Session, asked: requests.CreateEvent) -> None:
    organiser = await judge_with(session.services, asked.token)
    plan = await plan_for(asked, asked.table_size, judged=True)
    schedule = (asked.table_size, asked.rounds, asked.cut, asked.round_time, asked.no_show_wait)
    terms = entries.EventTerms(asked.name, plan.format, plan.terms, plan.auto_pass, *schedule, asked.open_lists)
    await _show(session, await organising.create(session.director, organiser, asked.token, terms), asked.token)


async def _direct(session: Session, log: EventLog, request: requests.Direction) -> None:
    match request:
        case requests.StartRound():
            await organising.start_round(session.director, log, request.round)
        case requests.ExtendRound():
            await organising.extend(log, request.milliseconds)
        case requests.CorrectResult(round=round, table=table):
            await organising.correct(log, round, table, request.wins, request.draws, request.absent, request.reason)
        case requests.AddEventJudge():
            await organising.add_judge(log, await colleague_named(session.services, request.judge))
        case requests.FeatureTable():
            await log.change(lambda _: entries.Featured(request.table))
        case requests.SetCaster():
            token = new_token()
            await log.change(lambda _: entries.CasterSet(hash_token(token) if request.on else None))
            if request.on:
                session.outbox.reply(EventToken(token))
        case requests.FinishEvent():
            await organising.finish(session.director, log, early=request.early)


async def _show(session: Session, log: EventLog, token: str | None, after: int = 0) -> None:
    state, now = log.state, session.services.time.now
    player = None if token is None else state.player_with(hash_token(token))
    if token is not None and player is None:
        organises = await _organises(log, await _require_judge(log, token))
        calls: tuple[JudgeCall, ...] = ()
        if state.rounds and not state.finished:
            calls = await log.services.log.read(partial(rounds.read_calls, name=log.round_name(len(state.rounds))))
        told, session.told_judge = session.told_judge, (log.event, token, organises, calls)
        if after == log.chain.seq and told == session.told_judge:
            return
        seq, shown = await log.report(for_judge=True)
        reply = EventShown(seq, now(), shown, "organiser" if organises else "judge", calls=calls)
    elif after == log.chain.seq:
        return
    else:
        seq, shown = await log.report()
        you = None if player is None else report.player_of(state, player, with_deck=True)
        reply = EventShown(seq, now(), shown, "player" if you else "public", you)
    await session.outbox.send_paced(await event_reports.encoded(log, reply))


async def _export(session: Session, log: EventLog, request: requests.ExportEvent) -> AsyncIterator[str]:
    if request.what == "archive":
        await _require_judge(log, request.token or "")
        async for piece in organising.archive_pieces(log, session.director.registry):
            yield piece
        return
    _, shown = await log.report()
    if request.what == "json":
        await session.services.give_way()
        yield msgspec.json.encode(shown).decode()
    else:
        write = report.standings_csv if request.what == "standings" else report.matches_csv
        yield await asyncio.to_thread(write, shown)


def _player(log: EventLog, token: str) -> str:
    if (registered := log.state.player_with(hash_token(token))) is None:
        raise Refused("bad_token", "That is not the token of a player in this event.")
    return registered.player


async def _organises(log: EventLog, judge: Judge) -> bool:
    """A token for all tables does too, so that an event outlives its organiser's token."""
    if judge.token_hash == log.state.opened.token_hash:
        return True
    return judge.token_hash in await log.services.log.read(lambda store: store.judges_of_every_game())


async def _require_judge(log: EventLog, token: str) -> Judge:
    judge = await judge_with(log.services, token)
    if not (judge.token_hash in log.state.judges or await _organises(log, judge)):
        raise not_assigned()
    return judge


async def _require_organiser(log: EventLog, token: str) -> Judge:
    if not await _organises(log, judge := await judge_with(log.services, token)):
        who = f"this event's organiser, {log.state.opened.organiser}, or a judge of all tables"
        raise Refused("not_assigned", f"Only {who} can do that.")
    return judge
