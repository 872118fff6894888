"""A client's thread through its game, across as many sockets as it takes."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Final, NamedTuple, TypeVar

from events import Batch
from events import vocabulary as ev
from server.client.checked_view import CheckedView
from server.client.connection import Connection
from server.client.errors import ServerError
from server.protocol import replies

T = TypeVar("T")
R = TypeVar("R", bound=replies.Reply)

_FIRST_PAUSE: Final = 0.1
_LONGEST_PAUSE: Final = 2.0
_STEADY_SECONDS: Final = 10
_PASSING_TROUBLE: Final = ("unavailable", "too_many_sockets")


class Following(NamedTuple):
    """`message` is the type of the one that gets back to the game."""

    message: str
    game: str
    token: str | None


class Session:
    connection: Connection

    def __init__(
        self,
        url: str,
        patience: float,
        on_batch: Callable[[Batch], object] | None,
        on_chat: Callable[[replies.Chat], object] | None,
    ) -> None:
        self._url, self._patience, self._opened = url, patience, False
        self._on_batch, self._on_chat = on_batch, on_chat
        self._refs = count(1)
        self._waited, self._connected_at = 0.0, time.monotonic()
        self.forget()

    def forget(self) -> None:
        self.following: Following | None = None
        self.seen = CheckedView()

    async def start_following(self, following: Following) -> None:
        if self.following is not None:
            raise ServerError("already_following", "A client follows one game. Connect another.")

        async def attempt() -> None:
            # If the catch-up had begun, reconnecting has finished it.
            if self.following is None:
                await self._follow(following)

        await self.persist(attempt)

    async def _follow(self, following: Following) -> None:
        message, game, token = following
        self.seen.synced = False
        await self.connection.send(
            message, game=game, after=self.seen.seq, **({} if token is None else {"token": token})
        )
        # Once anything but an error comes, the view is of this game, and a new socket must go back to it.
        reply = await self.receive()
        while isinstance(reply, replies.Lobby):
            reply = await self.receive()
        self.following = following
        if not isinstance(reply, replies.TableStatus):
            # The server says nothing of a table that has nothing to say.
            self.seen.table = replies.TableStatus()
        if not isinstance(reply, replies.Synced):
            await self.next(replies.Synced)

    async def open(self) -> None:
        if not self._opened:
            await self.reconnect()

    async def reconnect(self) -> None:
        if self._opened:
            await self.connection.close()
        self.connection = await Connection.open(self._url)
        self._opened, self._connected_at = True, time.monotonic()
        if self.following is not None:
            await self._follow(self.following)

    async def persist(self, attempt: Callable[[], Awaitable[T]], *, repeatable: bool = True) -> T:
        """Reconnects after a lost connection. What would count twice is not tried again, and the error is raised."""
        while True:
            try:
                return await attempt()
            except ServerError as error:
                if error.code != "unavailable":
                    raise
                await self._come_back(error)
                if not repeatable:
                    raise

    async def ask(self, reply: type[R], type: str, *, repeatable: bool = True, **fields: object) -> R:
        async def attempt() -> R:
            await self.connection.send(type, **fields)
            return await self.next(reply)

        return await self.persist(attempt, repeatable=repeatable)

    async def ask_for_news(self, reply: type[R], type: str, **fields: object) -> R | None:
        """For a message that has no reply when there is nothing new."""

        async def attempt() -> R | None:
            await self.connection.send(type, ref=(ref := next(self._refs)), **fields)
            news = None
            while (heard := await self.receive()) != replies.Done(ref):
                news = heard if isinstance(heard, reply) else news
            return news

        return await self.persist(attempt)

    async def do(self, type: str, *, repeatable: bool = False, **fields: object) -> None:
        """Returns once the message has been carried out, and the view shows it."""

        async def attempt() -> None:
            await self.connection.send(type, ref=(ref := next(self._refs)), **fields)
            while (await self.next(replies.Done)).ref != ref:
                pass

        await self.persist(attempt, repeatable=repeatable)

    async def close_decision(self, type: str, decision: int, **fields: object) -> None:
        """Sends a message that names its decision. After a lost connection, the view says if it counted."""
        first_connection = self.connection

        async def attempt() -> None:
            asked = self.seen.view.decision
            if self.connection is first_connection or (asked is not None and asked.id == decision):
                await self.connection.send(type, decision=decision, **fields)
                while not _answers(await self.next(replies.BatchSeen), decision):
                    pass

        await self.persist(attempt)

    async def until(self, holds: Callable[[], object]) -> None:
        async def attempt() -> None:
            while not holds():
                await self.receive()

        if self.following is None:
            raise ServerError("not_following", "Join, resume or watch a game first.")
        await self.persist(attempt)

    async def next(self, kind: type[R]) -> R:
        while not isinstance(reply := await self.receive(), kind):
            pass
        return reply

    async def receive(self) -> replies.Reply:
        reply, seen = await self.connection.receive(), self.seen
        match reply:
            case replies.BatchSeen():
                seen.see(reply)
                self._waited = 0
                if self._on_batch is not None:
                    self._on_batch(Batch(reply.seq, reply.time, reply.events))
            case replies.Synced():
                seen.sync(reply)
            case replies.TableStatus():
                seen.table = reply
            case replies.Chat() if not seen.chat or reply.number > seen.chat[-1].number:
                seen.chat.append(reply)
                if self._on_chat is not None:
                    self._on_chat(reply)
        return reply

    async def _come_back(self, error: ServerError) -> None:
        # A server that takes the socket and fails again at once has not come back.
        if time.monotonic() > self._connected_at + _STEADY_SECONDS:
            self._waited = 0
        while self._waited < self._patience:
            # The jitter keeps a restarted server's clients from all arriving together.
            pause = min(max(self._waited, _FIRST_PAUSE), _LONGEST_PAUSE) * random.uniform(0.5, 1)
            self._waited += pause
            await asyncio.sleep(pause)
            try:
                return await self.reconnect()
            except ServerError as again:
                if again.code not in _PASSING_TROUBLE:
                    raise
        self._waited = 0
        raise error


def _answers(batch: replies.BatchSeen, decision: int) -> bool:
    return any(isinstance(event, ev.DecisionAnswered) and event.id == decision for event in batch.events)
