"""Takes one socket's messages in order, and hands each to its handler."""

from typing import Final

from events.log import Damaged, LogError
from server.net.handlers import by_hand, cards, judges, players, reviews, seats, tables, tournaments
from server.net.session import Session
from server.net.table_setup import BadDeck
from server.protocol.replies import Done, Error
from server.protocol.requests import by_hand as hand_requests
from server.protocol.requests import cards as card_requests
from server.protocol.requests import judges as judge_requests
from server.protocol.requests import players as player_requests
from server.protocol.requests import reviews as review_requests
from server.protocol.requests import seats as seat_requests
from server.protocol.requests import tournaments as event_requests
from server.protocol.requests.parsing import Request, parse_request
from server.rules.projector.projector import Refused
from server.tables.hosting.rate_limit import RateLimit
from server.tables.storage.loading import refusal_for
from server.tables.table.table import Unavailable

_SECOND: Final = 1000


class Dispatcher:
    def __init__(self, session: Session) -> None:
        self._session, self._services, self._outbox = session, session.services, session.outbox
        self._refusals = RateLimit(session.services.limits.refusals_a_second, _SECOND)

    async def hear(self, frame: str | bytes) -> None:
        request = None
        try:
            request = parse_request(frame, self._services.limits)
            await self._carry_out(request, frame)
        except Refused as error:
            await self._refuse(error, request)
        except Damaged as damage:
            # Part of the game may have been sent already.
            refusal = refusal_for(damage)
            self._outbox.dismiss(Error(refusal.code, str(refusal)))
        except (Unavailable, LogError):
            self._outbox.dismiss()

    async def end(self) -> None:
        """The socket has closed, and the session is about to stop following."""

    async def _carry_out(self, request: Request, frame: str | bytes) -> None:
        await self._serve(request)
        self._confirm(request)

    def _confirm(self, request: Request) -> None:
        if request.ref is not None:
            self._outbox.reply(Done(request.ref))

    async def _serve(self, request: Request) -> None:
        session = self._session
        if isinstance(request, seat_requests.Move):
            await seats.move(session, request)
        elif isinstance(request, seat_requests.Setting):
            await seats.change_setting(session, request)
        elif isinstance(request, seat_requests.Say) and session.judge is not None:
            await judges.act(session, request)
        elif isinstance(request, seat_requests.Aside):
            await seats.aside(session, request)
        elif isinstance(request, hand_requests.ByHand):
            await by_hand.serve(session, request)
        elif isinstance(request, judge_requests.Entry):
            await judges.enter(session, request)
        elif isinstance(request, judge_requests.Act):
            await judges.act(session, request)
        elif isinstance(request, event_requests.EventRequest):
            await tournaments.serve(session, request)
        elif isinstance(request, player_requests.PlayerRequest):
            await players.serve(session, request)
        elif isinstance(request, card_requests.Lookup):
            await cards.look_up(session, request)
        elif isinstance(request, review_requests.Review):
            await reviews.review(session, request)
        elif isinstance(request, review_requests.VerifyFile):
            await reviews.verify_file(session, request)
        else:
            await tables.serve(session, request)

    async def _refuse(self, error: Refused, request: Request | None) -> None:
        ref = None if request is None else request.ref
        refusal = Error(error.code, str(error), error.problems if isinstance(error, BadDeck) else (), ref)
        self._session.identity.check_the_next()
        within_limit = self._may_refuse()
        # A player must still learn why an answer failed, in order to give a legal one.
        if not (within_limit or isinstance(request, seat_requests.Answer)):
            most = self._refusals.most
            refusal = Error("rate_limited", f"Over {most} messages were refused in a second. Slow down.", ref=ref)
        self._outbox.refuse(refusal)
        await self._pace_refusal(within_limit)

    def _may_refuse(self) -> bool:
        return self._refusals.allows(None, self._services.time.steady())

    async def _pace_refusal(self, within_limit: bool) -> None:
        # Frames that have already arrived are read without a pause, so a flood of bad ones would hold the loop.
        await (self._services.give_way() if within_limit else self._services.time.sleep(_SECOND))
