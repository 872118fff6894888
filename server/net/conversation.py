"""One socket's messages, taken in order."""

from typing import Final

from events.log import LogError
from server.net.entrants import BadDeck
from server.net.handlers import cards, judges, reviews, seats, tables
from server.net.visitor import Visitor
from server.protocol.replies import Done, Error
from server.protocol.requests import cards as card_requests
from server.protocol.requests import judges as judge_requests
from server.protocol.requests import reviews as review_requests
from server.protocol.requests import seats as seat_requests
from server.protocol.requests.parsing import Request, parse_request
from server.rules.projector.projector import Refused
from server.tables.hosting.rate_limit import Rate
from server.tables.table.table import Unavailable

_SECOND: Final = 1000


class Conversation:
    def __init__(self, visitor: Visitor) -> None:
        self._visitor, self._house, self._outbox = visitor, visitor.house, visitor.outbox
        self._refusals = Rate(visitor.house.limits.refusals_a_second, _SECOND)

    async def hear(self, frame: str | bytes) -> None:
        request = None
        try:
            request = parse_request(frame, self._house.limits)
            await self._carry_out(request, frame)
        except Refused as error:
            await self._refuse(error, request)
        except (Unavailable, LogError):
            self._outbox.dismiss()

    async def end(self) -> None:
        """The socket has closed, and the visitor is about to give up its place."""

    async def _carry_out(self, request: Request, frame: str | bytes) -> None:
        await self._serve(request)
        self._confirm(request)

    def _confirm(self, request: Request) -> None:
        if request.ref is not None:
            self._outbox.reply(Done(request.ref))

    async def _serve(self, request: Request) -> None:
        visitor = self._visitor
        if isinstance(request, seat_requests.Move):
            await seats.move(visitor, request)
        elif isinstance(request, seat_requests.Setting):
            await seats.change_setting(visitor, request)
        elif isinstance(request, seat_requests.Say) and visitor.judge is not None:
            await judges.act(visitor, request)
        elif isinstance(request, seat_requests.Aside):
            await seats.aside(visitor, request)
        elif isinstance(request, judge_requests.Entry):
            await judges.enter(visitor, request)
        elif isinstance(request, judge_requests.Act):
            await judges.act(visitor, request)
        elif isinstance(request, card_requests.Lookup):
            await cards.look_up(visitor, request)
        elif isinstance(request, review_requests.Review):
            await reviews.review(visitor, request)
        else:
            await tables.serve(visitor, request)

    async def _refuse(self, error: Refused, request: Request | None) -> None:
        ref = None if request is None else request.ref
        refusal = Error(error.code, str(error), error.problems if isinstance(error, BadDeck) else (), ref)
        within_limit = self._may_refuse()
        # A player must still learn why an answer failed, in order to give a legal one.
        if not (within_limit or isinstance(request, seat_requests.Answer)):
            most = self._refusals.most
            refusal = Error("rate_limited", f"Over {most} messages were refused in a second. Slow down.", ref=ref)
        self._outbox.refuse(refusal)
        await self._pace_refusal(within_limit)

    def _may_refuse(self) -> bool:
        return self._refusals.allows(None, self._house.time.steady())

    async def _pace_refusal(self, within_limit: bool) -> None:
        # Frames that have already arrived are read without a pause, so a flood of bad ones would hold the loop.
        await (self._house.give_way() if within_limit else self._house.time.sleep(_SECOND))
