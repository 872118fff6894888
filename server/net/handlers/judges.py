import logging

from events import vocabulary as ev
from events.views import JUDGE
from server.net.entrants import plan_for
from server.net.visitor import Visitor
from server.protocol.requests import judges as requests
from server.protocol.requests.seats import Say
from server.rules.projector.projector import Refused
from server.tables.requests import chat, judges, playing
from server.tables.requests.following import follow
from server.tables.tournaments import rounds

logger = logging.getLogger("rebound")


async def enter(visitor: Visitor, request: requests.Entry) -> None:
    house = visitor.house
    judge = await judges.judge_with(house, request.token)
    match request:
        case requests.Officiate():
            table = await visitor.find(request.game)
            if not table.terms.judged:
                raise Refused("no_judge", "This table was made without a judge, so none may see its hands.")
            place = follow(table, visitor.outbox, JUDGE, request.after, judge.name)
            visitor.judge = judge
            logger.info("A judge came to a table.", extra={"judge": judge.name, "game": table.game})
            await visitor.catch_up(place, request.after)
        case requests.CreateRound():
            plan = await plan_for(request, max(map(len, request.pairings)), judged=True)
            visitor.outbox.reply(await rounds.open_round(house, request.token, request.name, request.pairings, plan))
            logger.info("A judge made a round.", extra={"judge": judge.name, "round": request.name})
        case requests.ShowRound():
            visitor.outbox.reply(await rounds.round_report(house, request.name))


async def act(visitor: Visitor, request: requests.Act | Say) -> None:
    if visitor.audience() != JUDGE or visitor.judge is None:
        raise Refused("not_judge", "Only a judge can do that.")
    table, judge = visitor.place().table, visitor.judge
    visitor.check_office(await judges.judges_in_office(visitor.house))
    if visitor.outbox.dismissed:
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
        case requests.Award():
            await judges.award(table, request.winners, request.text)
        case requests.Rewind():
            await judges.rewind(table, request.seq)
    logger.info("A judge acted.", extra={"judge": judge.name, "game": table.game, "act": request.type})
