"""Messages from a judge or an organiser."""

import logging

from events import vocabulary as ev
from events.log import Judge
from events.views import JUDGE
from server.net.session import Session
from server.net.table_setup import plan_for
from server.protocol.requests import judges as requests
from server.protocol.requests.seats import Say
from server.protocol.signed_inputs import change_from
from server.rules.projector.projector import Refused
from server.tables.hosting.services import Services
from server.tables.requests import chat, judges, playing
from server.tables.requests.following import follow
from server.tables.tournaments import rounds

logger = logging.getLogger("rebound")


async def enter(session: Session, request: requests.Entry) -> None:
    services = session.services
    judge = await judges.judge_with(services, request.token)
    match request:
        case requests.Officiate():
            covered = await judges.covers(services, judge, request.game)
            table = await session.find(request.game)
            if not table.terms.judged:
                raise Refused("no_judge", "This table was made without a judge, so none may see its hands.")
            if not covered:
                raise judges.not_assigned()
            subscription = follow(table, session.outbox, JUDGE, request.after, judge.name)
            session.judge = judge
            logger.info("A judge came to a table.", extra={"judge": judge.name, "game": table.game})
            await session.catch_up(subscription, request.after)
        case requests.CreateRound():
            plan = await plan_for(request, max(map(len, request.pairings)), judged=True)
            session.outbox.reply(await rounds.open_round(services, request.token, request.name, request.pairings, plan))
            logger.info("A judge made a round.", extra={"judge": judge.name, "round": request.name})
        case requests.ShowRound():
            session.outbox.reply(await rounds.round_report(services, judge.token_hash, request.name))
        case requests.AddJudge():
            await judges.add_colleague(services, request.judge, await _tables_named(services, judge, request))
            where = {"game": request.game} if request.round is None else {"round": request.round}
            logger.info("A judge added another.", extra={"judge": judge.name, "added": request.judge, **where})


async def _tables_named(services: Services, judge: Judge, request: requests.AddJudge) -> list[str]:
    if request.round is not None and request.game is None:
        return [
            table.games[0] for table in (await rounds.round_report(services, judge.token_hash, request.round)).tables
        ]
    if request.game is None or request.round is not None:
        raise Refused("bad_message", "Give either a game or a round.")
    if not await judges.covers(services, judge, request.game):
        raise judges.not_assigned()
    return [request.game]


async def act(session: Session, request: requests.Act | Say) -> None:
    if session.audience() != JUDGE or session.judge is None:
        raise Refused("not_judge", "Only a judge can do that.")
    table, judge = session.subscription().table, session.judge
    session.check_office(await judges.judges_in_office(session.services))
    if session.outbox.dismissed:
        return
    match request:
        case Say():
            await chat.say(table, None, judge.name, request.text)
        case requests.Pause():
            await playing.act(table, lambda projector: projector.note(ev.GamePaused()))
        case requests.Unpause():
            await playing.act(table, lambda projector: projector.note(ev.GameResumed()))
        case requests.AddTime(seat=seat, milliseconds=milliseconds):
            await playing.act(table, lambda projector: projector.note(ev.TimeAdded(seat, milliseconds)))
        case requests.RecordRuling(text=text):
            await playing.act(table, lambda projector: projector.note(ev.RulingRecorded(text)))
        case requests.CloseCall(seat=seat):
            await judges.close_call(table, seat)
            await session.tell_the_next_game(table)
        case requests.Award():
            await judges.award(table, request.winners, request.text)
        case requests.Correct(text=text):
            change = change_from(request.change)
            await playing.act(table, lambda projector: projector.correct(change, judge.name, text))
        case requests.Rewind():
            await judges.rewind(table, request.seq)
    logger.info("A judge acted.", extra={"judge": judge.name, "game": table.game, "act": request.type})
