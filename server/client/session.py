"""A client's thread through its game, across as many sockets as it takes."""

import asyncio
import random
import secrets
import time
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any, Final, NamedTuple, TypeVar
from urllib.parse import urlsplit

from events import Batch
from events import vocabulary as ev
from events.statements import on_identifying, on_playing, on_sitting
from server.client.checked_view import CheckedView
from server.client.connection import Connection
from server.client.errors import ServerError
from server.client.identity import Identity
from server.protocol import replies
from server.protocol.signed_inputs import words_for

T = TypeVar("T")
R = TypeVar("R", bound=replies.Reply)

_FIRST_PAUSE: Final = 0.1
_LONGEST_PAUSE: Final = 2.0
_STEADY_SECONDS: Final = 10
_PASSING_TROUBLE: Final = ("unavailable", "too_many_sockets")


class Following(NamedTuple):
    """`message` is the type of the one that gets back to the game. With no token, a key does so, to its `seat`."""

    message: str
    game: str
    token: str | None
    seat: int | None = None


class Session:
    connection: Connection

    def __init__(
        self,
        url: str,
        patience: float,
        on_batch: Callable[[Batch], object] | None,
        on_chat: Callable[[replies.Chat], object] | None,
        identity: Identity | None = None,
    ) -> None:
        self.identity = identity
        self._url, self._patience, self._opened = url, patience, False
        self._on_batch, self._on_chat = on_batch, on_chat
        self._refs = count(1)
        self._waited, self._connected_at = 0.0, time.monotonic()
        self.forget()

    def forget(self) -> None:
        self.following: Following | None = None
        self.seen = CheckedView()
        self.before_last_play: int | None = None

    async def start_following(self, following: Following) -> None:
        if self.following is not None:
            raise ServerError("already_following", "A client follows one game. Connect another.")

        async def attempt() -> None:
            # If the catch-up had begun, reconnecting has finished it.
            if self.following is None:
                await self._follow(following)

        await self.persist(attempt)

    async def _follow(self, following: Following) -> None:
        message, game, token, seat = following
        self.seen.synced = False
        credential = {name: value for name, value in (("token", token), ("seat", seat)) if value is not None}
        await self.connection.send(message, game=game, after=self.seen.seq, **credential)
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
        if self.identity is not None:
            await self._identify(self.identity)
        if self.following is not None:
            await self._follow(self.following)

    async def _identify(self, identity: Identity) -> None:
        host = urlsplit(self._url).hostname or ""
        try:
            await self.connection.send("challenge", host=host)
            signature = identity.sign(on_identifying(host, (await self.next(replies.Challenge)).challenge))
            await self.connection.send("identify", key=identity.key, signature=signature, ref=0)
            await self.next(replies.Done)
        except ServerError:
            await self.connection.close()
            raise

    async def sit(self, reply: type[R], type: str, place: tuple[str, str, str], **fields: Any) -> R:
        """Sends `join` or `ready`. `place` is the game, its commitment and the player's name there."""
        if self.identity is not None:
            read = await self.ask(replies.Previewed, type, preview=True, **fields)
            fields["signature"] = self.identity.sign(on_sitting(*place, fields["entropy"], read.main, read.sideboard))
        return await self.ask(reply, type, **fields)

    async def _with_signature(self, type: str, fields: dict[str, Any]) -> dict[str, Any]:
        seen, identity, following = self.seen, self.identity, self.following
        if identity is None or following is None or seen.seat is None:
            return fields
        logged = fields
        if type == "answer" and seen.asked is not None and seen.asked.kind == "card_name":
            await self.connection.send(type, preview=True, **fields)
            logged = fields | {"choice": (await self.next(replies.Previewed)).choice}
        if (words := words_for(type, logged)) is None:
            return fields
        # An answer names its decision. Anything else can be sent twice, and each time is told apart.
        nonce = 0 if "choice" in fields else secrets.randbits(32)
        statement = on_playing(following.game, seen.seat, seen.seq, seen.hashes[seen.seq], nonce, words)
        return fields | {"signed": {"seq": seen.seq, "nonce": nonce, "signature": identity.sign(statement)}}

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
            await self.connection.send(type, ref=(ref := next(self._refs)), **await self._with_signature(type, fields))
            while (await self.next(replies.Done)).ref != ref:
                pass

        await self.persist(attempt, repeatable=repeatable)

    async def close_decision(self, type: str, decision: int, **fields: object) -> None:
        """Sends a message that names its decision. After a lost connection, the view says if it counted."""
        first_connection = self.connection

        async def attempt() -> None:
            asked = self.seen.view.decision
            if self.connection is first_connection or (asked is not None and asked.id == decision):
                await self.connection.send(type, **await self._with_signature(type, {"decision": decision, **fields}))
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
                self._note_play(reply)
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

    def _note_play(self, batch: replies.BatchSeen) -> None:
        asked = self.seen.view.decision
        if asked is not None and asked.seat == self.seen.seat and asked.kind in ("priority", "attackers", "blockers"):
            answers = (each for each in batch.events if isinstance(each, ev.DecisionAnswered) and each.id == asked.id)
            if any(each.choice != ("pass",) for each in answers):
                self.before_last_play = batch.seq - 1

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
