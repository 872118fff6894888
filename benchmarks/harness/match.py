"""The players of one game, each on a socket of its own."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Final, Self

import msgspec

from benchmarks.harness.stocking import Stored, token_of
from benchmarks.harness.wire import Wire
from events import Decision, GameState, Option
from events.signing import SigningKey
from events.statements import answering, on_identifying, on_playing, on_sitting
from events.values import DeckEntry
from server.bots.random_bot import RandomBot


class Asked(msgspec.Struct, gc=False):
    id: int
    kind: str
    options: tuple[Option, ...]
    min: int
    max: int
    default: tuple[str, ...]
    repeat: bool = False


class Heard(msgspec.Struct, gc=False):
    """As much of any reply as a player needs."""

    type: str
    seq: int = 0
    decision: Asked | None = None
    game: str = ""
    invite: str = ""
    code: str = ""
    hash: str = ""
    commitment: str = ""
    challenge: str = ""
    main: tuple[DeckEntry, ...] = ()
    sideboard: tuple[DeckEntry, ...] = ()


hear: Final = msgspec.json.Decoder(Heard).decode
_NO_VIEW: Final = GameState()


class Match:
    """Anything but the refusal of a random choice raises, so that a server that fails cannot look fast."""

    def __init__(self, seed: int) -> None:
        self.game, self.seq, self.turns, self.over = "", 0, 0, False
        self._bot = RandomBot(seed)
        self._wires: list[Wire] = []
        self._keys: list[SigningKey] = []
        self._hash = ""
        self._inbox: asyncio.Queue[tuple[int, bytes | None]] = asyncio.Queue()
        self._asked: tuple[int, Asked] | None = None

    @classmethod
    async def create(cls, ports: Sequence[int], decks: Sequence[str], seed: int, *, keyed: bool = False) -> Self:
        match = cls(seed)
        for seat, (port, deck) in enumerate(zip(ports, decks, strict=True)):
            wire = await match._connect(port)
            if not seat:
                wire.send(type="create", auto_pass=True)
                created = await match._until(seat, "created")
                match.game = created.game
            join = {"game": created.game, "invite": created.invite, "name": f"Player {seat + 1}", "deck": deck}
            if keyed:
                join["signature"] = await match._sign_for(seat, join, created.commitment)
            wire.send(type="join", **join)
            await match._until(seat, "synced")
        await match._until_asked()
        return match

    @classmethod
    async def resume(cls, ports: Sequence[int], stored: Stored, seed: int) -> Self:
        match = cls(seed)
        match.game = stored.game
        try:
            for seat, port in enumerate(ports):
                wire = await match._connect(port)
                wire.send(type="resume", game=stored.game, token=token_of(seat), after=stored.seq)
                await match._until(seat, "synced")
            await match._until_asked()
        except ConnectionError:
            match.close()
            raise
        return match

    async def answer(self) -> float:
        """Answers the open decision, and gives the seconds until its batch came. Returns at the next decision."""
        assert self._asked is not None
        (seat, asked), self._asked = self._asked, None
        decision = Decision(asked.id, seat, asked.kind, asked.options, asked.min, asked.max, (), asked.repeat)
        choice, wire, sent = self._bot.choose(_NO_VIEW, decision), self._wires[seat], time.perf_counter()
        wire.send(type="answer", decision=asked.id, choice=choice, **self._signed(seat, asked.id, choice or ()))
        if (await self._until(seat, "batch", "error")).type == "error":
            wire.send(
                type="answer", decision=asked.id, choice=asked.default, **self._signed(seat, asked.id, asked.default)
            )
            await self._until(seat, "batch")
        waited = time.perf_counter() - sent
        await self._until_asked()
        return waited

    async def answer_as(self, answers: Mapping[int, Sequence[str]]) -> float:
        """Like `answer`, in a game that has been played before. A decision that has no answer was cancelled."""
        assert self._asked is not None
        (seat, asked), self._asked, sent = self._asked, None, time.perf_counter()
        if asked.id in answers:
            self._wires[seat].send(type="answer", decision=asked.id, choice=answers[asked.id])
        else:
            self._wires[seat].send(type="cancel", decision=asked.id)
        await self._until(seat, "batch")
        waited = time.perf_counter() - sent
        await self._until_asked()
        return waited

    async def until_sent_away(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._next()
        self.close()

    def close(self) -> None:
        for wire in self._wires:
            wire.close()

    async def _sign_for(self, seat: int, join: dict[str, str], commitment: str) -> str:
        """All that a client with a key does before it sits down."""
        self._keys.append(key := SigningKey.generate())
        wire = self._wires[seat]
        wire.send(type="challenge", host="localhost")
        statement = on_identifying("localhost", (await self._until(seat, "challenge")).challenge)
        wire.send(type="identify", key=key.public, signature=key.sign_message(statement))
        wire.send(type="join", preview=True, **join)
        read = await self._until(seat, "previewed")
        return key.sign_message(on_sitting(self.game, commitment, join["name"], "", read.main, read.sideboard))

    def _signed(self, seat: int, decision: int, choice: Sequence[str]) -> dict[str, object]:
        if not self._keys:
            return {}
        statement = on_playing(self.game, seat, self.seq, self._hash, 0, answering(decision, choice))
        return {"signed": {"seq": self.seq, "signature": self._keys[seat].sign_message(statement)}}

    async def _connect(self, port: int) -> Wire:
        seat = len(self._wires)
        self._wires.append(await Wire.to(port, lambda frame: self._inbox.put_nowait((seat, frame))))
        return self._wires[seat]

    async def _until_asked(self) -> None:
        while self._asked is None and not self.over:
            await self._next()

    async def _until(self, seat: int, *types: str) -> Heard:
        while True:
            hearer, heard = await self._next("error" in types)
            if hearer == seat and heard.type in types:
                return heard

    async def _next(self, may_be_illegal: bool = False) -> tuple[int, Heard]:
        seat, frame = await self._inbox.get()
        if frame is None:
            raise ConnectionError(f"The server hung up on game {self.game}.")
        heard = hear(frame)
        if heard.type == "error" and not (may_be_illegal and heard.code == "illegal_choice"):
            raise ConnectionError(f"The server told game {self.game}: {frame.decode()}")
        if heard.decision is not None:
            self._asked = seat, heard.decision
        if heard.seq > self.seq:
            self.seq, self._hash = heard.seq, heard.hash
            self.turns += frame.count(b'"type":"turn_began"')
            self.over = b'"type":"game_ended"' in frame
        return seat, heard
